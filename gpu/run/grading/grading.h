// Grades a class's submissions in parallel, and picks each student's best file.
#pragma once

#include "gpu/run/check.h"
#include "gpu/run/grading/submissions.h"

namespace gpulab {

struct Grading {
  QStringList paths;  // Files, folders and zips.
  Parameters overrides{};
  QString exercise{};      // A file or a built-in id, if its sizes and limits are to apply.
  CheckRequest program{};  // How each whole program is run.
  std::optional<qint64> seed{};
  QString encoding{};           // The encoding of file names that are not UTF-8.
  QStringList excludedPaths{};  // The teacher's own files, which may lie among the answers.
};

struct Grade {
  // Orders one student's files; the highest counts. Full marks come first, then a file that needs
  // the teacher's eye, then the score. At equal scores, a real attempt beats an untouched starter.
  auto rank() const {
    const QList<Finding>& findings = check.log.findings;
    return std::tuple(check.score() == check.fullScore(), !check.problem && check.needsTeacher(),
                      check.score(), !check.problem,
                      findings.isEmpty() || findings.first().cause != Cause::Unwritten);
  }

  Submission submission;
  Check check;  // Its file has the submission's name as its path.
};

// Checks the files on several cores. Calls `report` for each one, in order and on the calling
// thread, with the total number of files. A bad submission becomes a Grade; a bad exercise throws
// Error.
void grade(const Grading& grading, const Stop& stop,
           const std::function<void(const Grade&, int total)>& report);

// For each student, the file with the best score, in the order of the students' first files.
QList<Grade> bestOfEachStudent(const QList<Grade>& grades);

}  // namespace gpulab
