// Reads a user's sources and headers, and copies them to where the compiler may read them.
#pragma once

#include <QMap>

#include "gpu/programs/build/build_directory.h"

namespace gpulab::programs {

// One source file, as the compiler is to see it.
struct Source {
  QString path;  // Absolute. For text that was never saved, where it would lie.
  QByteArray contents{};
  bool differsFromDisk = false;
  // The headers for a confined build, which can read no others, by path from the source's folder.
  QMap<QString, QByteArray> headers{};
};

// Throws Error.
Source readSource(const QString& path);

// Adds the headers that it includes with quotation marks, from its own folder and those below.
// Files of any other kind or place stay out of a confined compiler's reach.
void gatherHeaders(Source& source);

// Returns the compiler's arguments for this source, with the file last. If the build is confined,
// the text is unsaved or the name is unsafe, the file is a copy in the scratch folder's `unit`,
// with a #line directive that keeps the original's name.
QStringList stage(const Source& source, const QString& typed, const QString& unit,
                  const BuildDirectory& buildDirectory);

}  // namespace gpulab::programs
