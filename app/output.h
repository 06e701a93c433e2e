#pragma once

#include <variant>

#include "app/commands.h"
#include "gpu/results/sweep.h"

namespace gpulab {

class Backstage;

// What --out and --page ask of results: the JSON, a table, a picture of a page, or a lab report.
class Output {
 public:
  // Whether it needs an application that can draw.
  static bool isExport(const Arguments& arguments);

  // Throws on bad usage. Make it before a run, so that it reads the temperature meanwhile.
  explicit Output(const Invocation& invocation, const QString& device = {});
  ~Output();

  // Whether what is wanted is the user's matrix, after the run.
  // Throws unless --page can show such results.
  void requirePageOf(bool sweep) const;
  bool wantsMatrix() const { return wantsMatrix_; }
  void write(const std::variant<Report, Sweep>& results, bool fromFile);

 private:
  const Arguments& arguments_;
  QString path_, suffix_, page_;
  bool wantsMatrix_ = false;
  std::unique_ptr<Backstage> backstage_;
};

// For drawing without a window.
void applyTheme(Shade shade);

}  // namespace gpulab
