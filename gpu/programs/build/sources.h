#pragma once

#include <QMap>

#include "gpu/programs/build/workshop.h"

namespace gpulab::programs {

// One source file, as the compiler is to see it.
struct Source {
  QString path;  // Absolute. For text that was never saved, where it would lie.
  QByteArray contents{};
  bool differsFromDisk = false;
  // For a confined build, which reads nothing else: by path, relative to the source's folder.
  QMap<QString, QByteArray> headers{};
};

// Throws Error.
Source readSource(const QString& path);

// Adds the headers that it includes with quotation marks, from its own folder and those below.
// Files of any other kind or place stay out of a confined compiler's reach.
void gatherHeaders(Source& source);

// Returns the compiler's arguments for it, the file last. Where the file itself will not do, that
// is a copy in the workshop's folder `unit`, whose lines keep the original's name.
QStringList stage(const Source& source, const QString& typed, const QString& unit,
                  const Workshop& workshop);

}  // namespace gpulab::programs
