#pragma once

#include <QString>

#include "gpu/os/descriptor.h"

// Files that live only in memory, and have no name in any folder.
namespace gpulab::os {

// Filled with zeros. Nobody who is given it can change its size. Invalid if it cannot be made.
Descriptor makeMemoryFile(qint64 bytes);
// A name by which this process can open it.
QString pathOf(const Descriptor& file);

}  // namespace gpulab::os
