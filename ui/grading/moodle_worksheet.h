#pragma once

#include "gpu/run/grading/grading.h"

namespace gpulab {

// The file of Moodle's "Download grading worksheet", which Moodle takes back with the grades in it.
class MoodleWorksheet {
 public:
  // Throws Error.
  explicit MoodleWorksheet(const QString& path);

  // Beside the original, which stays as it was.
  QString gradedPath() const;
  // Gives each student their best score, scaled to the maximum grade, and a comment. Returns what
  // to tell the teacher, who must see to those that have no row or no verdict. Throws Error.
  QString fillAndSave(const QList<Grade>& grades);

 private:
  // Returns the students who got no grade.
  QStringList fill(const QList<Grade>& grades);
  QByteArray asCsv() const;

  QString path_;
  QList<QStringList> rows_;
  qsizetype gradeColumn_ = -1, commentColumn_ = -1;
};

}  // namespace gpulab
