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
  // Also produces what the window shows: launches for the debugger, the ladder's counts and a
  // handout.
  bool explained = false;

  std::shared_ptr<const AnswerKey> key{};  // The exercise's answer key, if already computed.

  // For a whole program, and for the host code of an exercise.
  programs::Confinement confinement = programs::Confinement::Full;
  // Compile the file from its path instead of its text, so that any encoding works.
  bool isOnDisk = false;
  QStringList arguments{};
  QByteArray input{};
  CheckLevel level = CheckLevel::Auto;
  QStringList otherSources{};  // Relative to the file's folder.
  int keepsLaunchesFrom = 0;   // The first launch to keep for the debugger, if `explained`.

  bool operator==(const CheckRequest&) const = default;
};

// How an answer fared in one case of an exercise.
struct CaseResult {
  enum class Outcome { Passed, OverLimit, Failed, NotRun };

  QString size;
  bool isHidden = false;
  double points = 0;
  Outcome outcome = Outcome::NotRun;
  std::optional<Finding> finding{};  // The first finding in this case.
};

struct Check {
  KernelFile file{};
  std::optional<Problem> problem{};  // Why it could not be checked.

  // The counters are for the stated size. The findings are from the first size that has any.
  RunLog log{};
  // Whether the counters are complete. False if the kernel did not run to its end.
  bool counted = false;
  int sizes = 0;          // How many sizes were tried.
  int firstHostLine = 0;  // The first line of the host code that was not compiled, or 0.
  Report report{};        // The data of the size that has the findings, or else of the stated one.

  QString solution{};          // The kernel or function that was checked.
  QStringList otherKernels{};  // Kernels in the file that never ran.

  // For an exercise.
  QList<CaseResult> cases{};
  QList<Finding> waived{};
  Costs costs{}, allowed{};  // In the first case.
  QString mainFile{};        // The name that host code was compiled under.

  // Only if an explanation was asked for.
  // Launches for the debugger, at the same size as `report`.
  std::shared_ptr<debugger::Archive> archive{};
  // The built-in kernels' counters at the same size, by variant. Filled only if the user's kernel
  // is right.
  QMap<QString, Counters> ladder{};
  QString handout{};  // The student's copy, if it is the reference of an exercise.

  // Set for a whole program. Its findings and total counters are copied to `log`.
  std::optional<programs::ProgramLog> program{};

  // False for a finding in another source or header of a whole program.
  bool isInMainFile(const Finding& finding) const {
    return !program || finding.file() == program->mainFile;
  }
  // A program can fail by its exit status alone, with no finding.
  bool clean() const { return program ? program->clean() : log.findings.isEmpty(); }

  bool isOverLimit() const {
    return !clean() && !program && log.findings.first().cause == Cause::OverLimit;
  }
  // Whether a teacher must look at the answer: it could not be checked in full, so its score is no
  // verdict.
  bool needsTeacher() const;
  // "pass", "over-limit", "fail", "error" or "reference".
  QString result() const;
  // Outside an exercise, a file has one point to earn.
  double score() const;
  double fullScore() const;
  double scoreOf(const CaseResult& each) const;
};

// Whether the kernel can go on to be timed on a GPU. Only an experiment has sizes worth timing. An
// "unsupported" finding is no obstacle, since a GPU can run what the simulator cannot.
bool mayRunOnGpu(const Check& check);

// The count that an exercise's limit of this name applies to.
qint64 limitedCount(const QString& name, const Counters& counters);

}  // namespace gpulab
