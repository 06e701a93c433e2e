#include "ui/window/file_kind.h"

#include <QFile>
#include <QTextStream>

#include "ui/lessons/lesson.h"

namespace gpulab {

FileKind kindOfFile(const QString& path) {
  if (isKernelFile(path)) return FileKind::Kernel;
  QFile file(path);
  const QString start =
      file.open(QIODevice::ReadOnly) ? QTextStream(file.peek(256)).readAll() : QString();
  if (path.endsWith(".json", Qt::CaseInsensitive) ||
      start.contains(QRegularExpression(R"(^\s*\{\s*")")))
    return FileKind::Results;
  return isLessonFile(path) ? FileKind::Lesson : FileKind::Matrix;
}

}  // namespace gpulab
