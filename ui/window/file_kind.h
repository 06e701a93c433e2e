// Decides what kind of file the user has opened or dropped, and so which part of the app reads it.
#pragma once

#include <QString>

namespace gpulab {

enum class FileKind { Results, Run, Kernel, Lesson, Matrix };

// Goes by the extension, except that results and saved runs are also recognised by their JSON
// content. A folder counts as Kernel, since the editor opens both.
FileKind kindOfFile(const QString& path);

}  // namespace gpulab
