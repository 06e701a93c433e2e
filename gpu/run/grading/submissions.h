#pragma once

#include <QTemporaryDir>

#include "gpu/problem.h"
#include "gpu/run/grading/zip_file.h"

namespace gpulab {

// A source to be checked or, if it has a problem, something that was handed in and is none.
struct Submission {
  // The id in Moodle's name for a student's folder, if this has one.
  QString participant() const;

  QString name;            // Its path, through any zip as through a folder.
  QString path;            // Where it can be read.
  QString student;         // The name of the student's folder, or else of the file.
  QString moodlePrefix{};  // Such as "Ann Lee_42_assignsubmission_file_".
  std::optional<Problem> problem{};
  bool hasOwnFolder = false;
  std::shared_ptr<const QTemporaryDir> scratch{};  // Keeps what was unpacked at its path.
};

// Everything that some files, folders and zips hold, in the order of its names. Each file of a
// class's folder gets an entry, and each student's folder at least one.
class Submissions {
 public:
  // `passedOver` are the teacher's own files. See decodedName() for the encoding.
  Submissions(const QStringList& paths, const QStringList& passedOver, QString encoding, Stop stop);

  const QList<Submission>& all() const { return all_; }

 private:
  struct Entry {
    QString name, path;
    int depth = 0, zips = 0;
  };

  QList<Entry> entriesIn(const Entry& folder);
  Entry opened(const Entry& entry);
  QList<Submission> ofClass(const Entry& folder, const QList<Entry>& entries);
  QList<Submission> ofStudent(const Entry& folder, const QString& student);
  QString scratchName() { return scratch_->filePath(QString::number(++scratchNames_)); }

  QStringList passedOver_;
  QString encoding_;
  Stop stop_;
  std::shared_ptr<const QTemporaryDir> scratch_ = std::make_shared<const QTemporaryDir>();
  int scratchNames_ = 0;
  ZipBudget budget_;
  QList<Submission> all_;
};

}  // namespace gpulab
