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
  QString encoding{};        // Of names that are not UTF-8.
  QStringList passedOver{};  // The teacher's own files, which may lie among the answers.
};

struct Grade {
  // Of one student's files, the highest counts. Short of full marks, one that the simulator could
  // not judge goes to the teacher; and at equal scores a real attempt counts before an untouched
  // starter.
  auto rank() const {
    const QList<Finding>& findings = check.log.findings;
    return std::tuple(check.score() == check.fullScore(), !check.problem && check.needsTeacher(),
                      check.score(), !check.problem,
                      findings.isEmpty() || findings.first().cause != Cause::Unwritten);
  }

  Submission submission;
  Check check;  // Its file has the submission's name as its path.
};

// Checks files on several cores, and reports each on the calling thread, in order, with the number
// of them all. Throws Error only for a bad exercise.
void grade(const Grading& grading, const Stop& stop,
           const std::function<void(const Grade&, int total)>& report);

// For each student, the file with the best score, in the order of the students' first files.
QList<Grade> bestOfEachStudent(const QList<Grade>& grades);

}  // namespace gpulab
