// Anonymous files in memory (memfd), for sharing pages with a child process or loading a library.
#pragma once

#include <QString>

#include "gpu/os/descriptor.h"

namespace gpulab::os {

// Makes a zero-filled file whose size is sealed. The descriptor is invalid on failure.
Descriptor makeMemoryFile(qint64 bytes);
// A name by which this process can open it.
QString pathOf(const Descriptor& file);

}  // namespace gpulab::os
