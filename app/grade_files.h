// The files that `gpulab check` writes: the gradebook, feedback pages, and the Moodle, Gradescope
// and JUnit formats.
#pragma once

#include "app/commands.h"
#include "ui/grading/moodle_worksheet.h"

namespace gpulab {

class GradeFiles {
 public:
  // Validates the options at once, so that a mistake does not show only after a whole class has
  // been graded. Throws UsageError or Error.
  explicit GradeFiles(const Invocation& invocation);

  // The output paths. Grading skips them, since an earlier run may have left them among the
  // answers.
  QStringList paths() const;
  // After an interrupted grading only the gradebook is written, because students see the other
  // files.
  void write(const QList<Grade>& grades, bool isComplete);

 private:
  const Arguments& arguments_;
  Language& language_;
  std::optional<MoodleWorksheet> worksheet_;
};

}  // namespace gpulab
