#include "gpu/os/memory_file.h"

#include <fcntl.h>
#include <sys/mman.h>

namespace gpulab::os {

Descriptor makeMemoryFile(qint64 bytes) {
  Descriptor file(memfd_create("gpulab", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  const bool made = file && ftruncate(file.get(), bytes) == 0 &&
                    fcntl(file.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) == 0;
  return made ? std::move(file) : Descriptor();
}

QString pathOf(const Descriptor& file) { return QString("/proc/self/fd/%1").arg(file.get()); }

}  // namespace gpulab::os
