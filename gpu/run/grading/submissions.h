// Finds the students' source files among the files, folders and zips given for grading, including
// Moodle's downloads.
#pragma once

#include <QSet>
#include <QTemporaryDir>

#include "gpu/problem.h"
#include "gpu/run/grading/zip_file.h"

namespace gpulab {

// A source file to check. If `problem` is set, something was handed in that cannot be checked.
struct Submission {
  // The id in Moodle's name for a student's folder, if this has one.
  QString participant() const;

  QString name;            // The path to show, in which a zip appears as a folder.
  QString path;            // Where it can be read.
  QString student;         // The name of the student's folder, or else of the file.
  QString moodlePrefix{};  // Such as "Ann Lee_42_assignsubmission_file_".
  std::optional<Problem> problem{};
  bool isInStudentFolder = false;
  // Keeps unpacked files alive, so that `path` stays valid.
  std::shared_ptr<const QTemporaryDir> scratch{};
};

// Lists the submissions under each path in name order, unpacking zips. Each file in a class's
// folder gets an entry, and each student's folder gets at least one.
class Submissions {
 public:
  // `excludedPaths` are the teacher's own files. See decodedName() for the encoding.
  Submissions(const QStringList& paths, const QStringList& excludedPaths, QString encoding,
              Stop stop);

  const QList<Submission>& all() const { return all_; }

 private:
  struct Entry {
    QString name, path;
    int depth = 0, zips = 0;
  };

  static QSet<QString> headersIncludedBy(const QList<Entry>& entries);
  QList<Entry> entriesIn(const Entry& folder);
  Entry opened(const Entry& entry);
  QList<Submission> ofClass(const Entry& folder, const QList<Entry>& entries);
  QList<Submission> ofStudent(const Entry& folder, const QString& student);
  QString scratchName() { return scratch_->filePath(QString::number(++scratchNames_)); }

  QStringList excludedPaths_;
  QString encoding_;
  Stop stop_;
  std::shared_ptr<const QTemporaryDir> scratch_ = std::make_shared<const QTemporaryDir>();
  int scratchNames_ = 0;
  ZipBudget budget_;
  QList<Submission> all_;
};

}  // namespace gpulab
