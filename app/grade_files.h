#pragma once

#include "app/commands.h"
#include "ui/grading/moodle_worksheet.h"

namespace gpulab {

// The files that `check` is asked to write.
class GradeFiles {
 public:
  // Throws on bad usage, which must not show only after a whole class has been graded.
  explicit GradeFiles(const Invocation& invocation);

  // They may lie among the answers, from an earlier grading.
  QStringList paths() const;
  // Of a grading that was interrupted, only the gradebook is written: the others go to students.
  void write(const QList<Grade>& grades, bool isComplete);

 private:
  const Arguments& arguments_;
  Language& language_;
  std::optional<MoodleWorksheet> worksheet_;
};

}  // namespace gpulab
