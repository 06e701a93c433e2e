#pragma once

#include <QString>

namespace gpulab {

enum class FileKind { Results, Kernel, Lesson, Matrix };

// By its extension, except that results may have any name.
FileKind kindOfFile(const QString& path);

}  // namespace gpulab
