#include "ui/window/file_kind.h"

#include <QFileInfo>
#include <QTextStream>

#include "gpu/programs/program_file.h"
#include "ui/lessons/lesson.h"

namespace gpulab {

FileKind kindOfFile(const QString& path) {
  if (isKernelFile(path) || QFileInfo(path).isDir()) return FileKind::Kernel;
  QFile file(path);
  const QString start =
      file.open(QIODevice::ReadOnly) ? QTextStream(file.peek(256)).readAll() : QString();
  if (path.endsWith(".json", Qt::CaseInsensitive) ||
      start.contains(QRegularExpression(R"(^\s*\{\s*")")))
    return programs::isSavedRun(path) ? FileKind::Run : FileKind::Results;
  return isLessonFile(path) ? FileKind::Lesson : FileKind::Matrix;
}

}  // namespace gpulab
