// Checking a user's file in the simulator: what is asked, and what comes of it. The terminal, the
// grader, the editor and the slides all use these two types.
#pragma once

#include "gpu/exercises/answer_key.h"
#include "gpu/exercises/kernel_file.h"
#include "gpu/programs/run_program.h"
#include "gpu/results/report.h"
#include "gpu/run/tracing.h"

namespace gpulab {

struct CheckRequest {
  KernelFile file{};
  bool explained = false;  // Also makes what the window shows: the launches, the ladder, a handout.

  std::shared_ptr<const AnswerKey> key{};  // Of its exercise, if that has been solved already.

  // For a whole program, and for the host code of an exercise.
  programs::Confinement confinement = programs::Confinement::Full;
  bool isOnDisk = false;  // So it is built from its own bytes, whatever their encoding.
  QStringList arguments{};
  QByteArray input{};
  CheckLevel level = CheckLevel::Auto;
  QStringList otherSources{};  // Relative to its folder.
  int keepsLaunchesFrom = 0;   // If it is explained.

  bool operator==(const CheckRequest&) const = default;
};

// How an answer fared in one case of an exercise.
struct CaseResult {
  enum class Outcome { Passed, OverLimit, Failed, NotRun };

  QString size;
  bool isHidden = false;
  double points = 0;
  Outcome outcome = Outcome::NotRun;
  std::optional<Finding> finding{};  // The first.
};

struct Check {
  KernelFile file{};
  std::optional<Problem> problem{};  // Why it could not be checked.

  RunLog log{};          // Counted at the stated size. Findings are of the first size that has any.
  bool counted = false;  // Not if the kernel did not run to its end.
  int sizes = 0;         // How many were tried.
  int firstHostLine = 0;  // Of the host code that was set aside, if any.
  Report report{};        // The data of the size that has the findings, or else of the stated one.

  QString solution{};          // The kernel or function that was checked.
  QStringList otherKernels{};  // Those that never ran.

  // For an exercise.
  QList<CaseResult> cases{};
  QList<Finding> waived{};
  Costs costs{}, allowed{};  // In the first case.
  QString mainFile{};        // The name that host code was compiled under.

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

  bool isOverLimit() const {
    return !clean() && !program && log.findings.first().cause == Cause::OverLimit;
  }
  // Neither right nor shown to be wrong, so that its score is no verdict.
  bool needsTeacher() const;
  // "pass", "over-limit", "fail", "error" or "reference".
  QString result() const;
  // Outside an exercise, a file has one point to earn.
  double score() const;
  double fullScore() const;
  double scoreOf(const CaseResult& each) const;
};

// Only an experiment has a size worth timing. What the simulator cannot run, a GPU may.
bool mayRunOnGpu(const Check& check);

// The count that an exercise's limit of this name applies to.
qint64 limitedCount(const QString& name, const Counters& counters);

}  // namespace gpulab
