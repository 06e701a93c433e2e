// Compiles and links a user's program with the real nvcc, for the simulator or for a real GPU.
#pragma once

#include "gpu/programs/build/nvcc_arguments.h"
#include "gpu/programs/build/sources.h"
#include "gpu/programs/user_files.h"
#include "gpu/simulator/finding.h"

namespace gpulab::programs {

// The result of compiling or linking.
struct BuildResult {
  int status = 0;
  QString log{};               // The compiler's raw output.
  QList<Finding> findings{};   // Errors if it failed; else warnings, and notes on stand-ins.
  QStringList dependencies{};  // Every file that the compiler read.

  bool failed() const { return status != 0; }
  void append(const BuildResult& next);
};

// Builds for a real GPU if it is given a compute capability, and otherwise for the simulator.
class Builder {
 public:
  Builder(const BuildDirectory& buildDirectory, NvccArguments arguments, const UserFiles& files,
          std::optional<int> capability = {});

  // `typed` is the source's name as the user gave it. `unit` numbers the compilations that share
  // the scratch folder. `object` must be an absolute path.
  BuildResult compile(const Source& source, const QString& typed, int unit,
                      const QString& object) const;
  // Stands in for `nvcc -dlink`. The simulator links device code when it loads it, so this object
  // only pulls that code into the program, even from archive members that no host code calls.
  BuildResult linkDeviceCode(const QString& object) const;
  // `sources` has an entry for each input that is a source, by its name as typed.
  BuildResult buildProgram(const QMap<QString, Source>& sources,
                           const QString& executablePath) const;

 private:
  QList<ToolRun> compilations(const QString& unit, const QStringList& input, bool isCuda) const;
  QStringList archives() const;
  BuildResult link(QStringList objects, bool hasRuntime, const QString& executablePath) const;
  BuildResult builtOf(const ToolOutcome& outcome) const;

  const BuildDirectory& buildDirectory_;
  NvccArguments arguments_;
  const UserFiles& files_;
  std::optional<int> capability_;
  QString standIns_;
};

}  // namespace gpulab::programs
