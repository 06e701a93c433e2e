// Fills grades into the CSV file from Moodle's "Download grading worksheet", for uploading again.
#pragma once

#include "gpu/run/grading/grading.h"

namespace gpulab {

class MoodleWorksheet {
 public:
  // Throws Error.
  explicit MoodleWorksheet(const QString& path);

  // Where the filled copy is saved: beside the original, which is never changed.
  QString gradedPath() const;
  // Gives each student their best score, scaled to the maximum grade, and a comment. Returns a
  // message for the teacher, which names the students who have no row or could not be graded
  // automatically. Throws Error.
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
