#pragma once

#include <QString>

namespace gpulab {

enum class FileKind { Results, Run, Kernel, Lesson, Matrix };

// By its extension, except that results and saved runs may have any name. A folder is for the
// editor, as a kernel is.
FileKind kindOfFile(const QString& path);

}  // namespace gpulab
