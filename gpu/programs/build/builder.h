#pragma once

#include "gpu/programs/build/nvcc_arguments.h"
#include "gpu/programs/build/sources.h"
#include "gpu/programs/user_files.h"
#include "gpu/simulator/finding.h"

namespace gpulab::programs {

// What compiling or linking came to.
struct Built {
  int status = 0;
  QString log{};               // The compiler's own words.
  QList<Finding> findings{};   // Errors if it failed; else warnings, and notes on stand-ins.
  QStringList dependencies{};  // Every file that the compiler read.

  bool failed() const { return status != 0; }
  void append(const Built& next);
};

// Builds with the real nvcc, for the simulator or, given its compute capability, for a real GPU.
class Builder {
 public:
  Builder(const Workshop& workshop, NvccArguments arguments, const UserFiles& files,
          std::optional<int> capability = {});

  // `unit` tells apart the compilations that share the workshop. Paths of results are absolute.
  Built compile(const Source& source, const QString& typed, int unit, const QString& object) const;
  // The simulator links device code when it loads it. This object only makes sure that it is all in
  // the program, even the members of archives that no host code calls.
  Built linkDeviceCode(const QString& object) const;
  // `sources` has an entry for each input that is a source, by its name as typed.
  Built buildProgram(const QMap<QString, Source>& sources, const QString& program) const;

 private:
  QList<ToolRun> compilations(const QString& unit, const QStringList& input, bool isCuda) const;
  QStringList archives() const;
  Built link(QStringList objects, bool hasRuntime, const QString& program) const;
  Built builtOf(const ToolOutcome& outcome) const;

  const Workshop& workshop_;
  NvccArguments arguments_;
  const UserFiles& files_;
  std::optional<int> capability_;
  QString standIns_;
};

}  // namespace gpulab::programs
