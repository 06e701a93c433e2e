// Checking a user's file in the simulator: what is asked, and what comes of it. The terminal, the
// grader, the editor and the slides all use these two types.
#pragma once

#include "gpu/exercises/kernel_file.h"
#include "gpu/programs/run_program.h"
#include "gpu/results/report.h"
#include "gpu/run/tracing.h"

namespace gpulab {

struct CheckRequest {
  KernelFile file{};
  bool explained = false;  // Also makes what the window shows: the launches, the ladder, a handout.

  // For a whole program.
  programs::Confinement confinement = programs::Confinement::Full;
  bool isOnDisk = false;  // So it is built from its own bytes, whatever their encoding.
  QStringList arguments{};
  QByteArray input{};
  CheckLevel level = CheckLevel::Auto;
  QStringList otherSources{};  // Relative to its folder.
  int keepsLaunchesFrom = 0;   // If it is explained.

  bool operator==(const CheckRequest&) const = default;
};

struct Check {
  KernelFile file{};
  std::optional<Problem> problem{};  // Why it could not be checked.

  RunLog log{};          // Counted at the stated size. Findings are of the first size that has any.
  bool counted = false;  // Not if the kernel did not run to its end.
  int sizes = 0;         // How many were tried.
  int firstHostLine = 0;  // Of the host code that was set aside, if any.
  Report report{};        // The data of the size that has the findings, or else of the stated one.

  // Only if an explanation was asked for.
  std::shared_ptr<debugger::Archive> archive{};  // Of the same size as the data.
  QMap<QString, Counters> ladder{};  // By variant, at the same size, if the kernel is right.
  QString handout{};                 // The student's copy, if it is the reference of an exercise.

  // For a whole program. Its findings, and its counts in all, are in `log` too.
  std::optional<programs::ProgramLog> program{};

  // Not in a header that a program includes.
  bool isInOwnFile(const Finding& finding) const {
    return !program || finding.file() == program->mainFile;
  }
  // A program can fail by its exit status alone, with no finding.
  bool clean() const { return program ? program->clean() : log.findings.isEmpty(); }
};

// Only an experiment has a size worth timing. What the simulator cannot run, a GPU may.
bool mayRunOnGpu(const Check& check);

// The count that an exercise's limit of this name applies to.
qint64 limitedCount(const QString& name, const Counters& counters);

}  // namespace gpulab
