#include "ui/state/source_folder.h"

#include <QDir>
#include <QRegularExpression>

#include "gpu/compiler/outline.h"
#include "gpu/exercises/kernel_file.h"
#include "gpu/programs/build/nvcc_arguments.h"

namespace gpulab {

SourceFolder::SourceFolder(const QString& path) : path_(QDir(path).absolutePath()) {
  static const QRegularExpression include(R"re(#\s*include\s*"([^"\n]+)")re");
  list(path_, 0);
  QStringList included;
  for (const QString& name : std::as_const(files_)) {
    // A read error is ignored, since a file that is too large for the editor can still be compiled.
    QString text;
    problemIn([&] { text = readKernelText(QDir(path_).filePath(name)); });
    for (const QRegularExpressionMatch& match : include.globalMatch(text))
      included << QDir::cleanPath(QFileInfo(name).dir().filePath(match.captured(1)));
    if (programs::isSourceFile(name))
      (compiler::definesMain(asCompiled(text)) ? mainFiles_ : companions_) << name;
  }
  companions_.removeIf([&](const QString& name) { return included.contains(name); });
  if (mainFiles_.isEmpty()) throw Error(Code::NoMain, {{key::file, path}});
}

// CMake's build folders are skipped, since they hold CMake's own test programs.
void SourceFolder::list(const QString& folder, int depth) {
  constexpr int deepest = 2;
  const QDir here(folder);
  if (depth > 0 && here.exists("CMakeCache.txt")) return;
  for (const QFileInfo& file : here.entryInfoList(
           {"*.cu", "*.cpp", "*.cc", "*.cxx", "*.c", "*.cuh", "*.h", "*.hpp"}, QDir::Files)) {
    if (files_.size() < mostFiles) files_ << QDir(path_).relativeFilePath(file.filePath());
  }
  for (const QFileInfo& inner :
       depth < deepest ? here.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)
                       : QFileInfoList())
    list(inner.filePath(), depth + 1);
}

}  // namespace gpulab
