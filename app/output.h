// Writes results as --out and --page ask: as JSON, a table, a picture of a page, or a lab report.
#pragma once

#include <variant>

#include "app/commands.h"
#include "gpu/results/sweep.h"

namespace gpulab {

class OffscreenLab;

class Output {
 public:
  enum class Origin { ThisRun, File };

  // Whether --out names a format that is made from the pages, which needs a QApplication.
  static bool isExport(const Arguments& arguments);

  // Throws on bad usage. Construct it before the run, so that temperatures are logged meanwhile.
  explicit Output(const Invocation& invocation, const QString& device = {});
  ~Output();

  // Throws UsageError if --page does not suit this kind of result (a sweep or a single run).
  void requirePageOf(bool sweep) const;
  // Whether --out asks for the output matrix of an --input run. The caller then saves that instead
  // of calling write().
  bool wantsMatrix() const { return wantsMatrix_; }
  void write(const std::variant<Report, Sweep>& results, Origin origin);

 private:
  const Arguments& arguments_;
  QString path_, suffix_, page_;
  bool wantsMatrix_ = false;
  std::unique_ptr<OffscreenLab> offscreen_;
};

// Applies the theme in commands that draw pages without a main window.
void applyTheme(Shade shade);

}  // namespace gpulab
