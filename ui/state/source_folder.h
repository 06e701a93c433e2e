#pragma once

#include <QStringList>

namespace gpulab {

// The sources and headers of a folder and of those below it. Names are relative to it.
class SourceFolder {
 public:
  static constexpr int mostFiles = 200;

  // Throws Error unless one of them has a main().
  explicit SourceFolder(const QString& path);

  const QString& path() const { return path_; }
  const QStringList& files() const { return files_; }
  // Those that define main(). A course's folder may hold many programs.
  const QStringList& programs() const { return programs_; }
  // What is compiled beside any of those: the other sources that no file includes.
  const QStringList& companions() const { return companions_; }

 private:
  void list(const QString& folder, int depth);

  QString path_;
  QStringList files_, programs_, companions_;
};

}  // namespace gpulab
