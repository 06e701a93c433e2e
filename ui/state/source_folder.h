// Finds the sources and headers of a program that is opened as a folder, subfolders included. All
// names are relative to that folder.
#pragma once

#include <QStringList>

namespace gpulab {

class SourceFolder {
 public:
  static constexpr int mostFiles = 200;

  // Throws Error unless some source file defines main().
  explicit SourceFolder(const QString& path);

  const QString& path() const { return path_; }
  const QStringList& files() const { return files_; }
  // The files that define main(). A course's folder may hold many programs.
  const QStringList& mainFiles() const { return mainFiles_; }
  // The sources that are compiled with any of the programs: those that have no main() and that no
  // file includes.
  const QStringList& companions() const { return companions_; }

 private:
  void list(const QString& folder, int depth);

  QString path_;
  QStringList files_, mainFiles_, companions_;
};

}  // namespace gpulab
