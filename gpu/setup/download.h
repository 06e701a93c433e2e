// Downloads one toolkit package with pip, and verifies its size and checksum.
#pragma once

#include <functional>

#include "gpu/setup/packages.h"
#include "gpu/stop.h"

namespace gpulab::setup {

// Whether the file has the package's size and checksum.
bool isIntact(const QString& path, const Package& package, const Stop& stop);

// Leaves the package's file in the folder, checked, unless it is there already. It asks pip, which
// knows the site's proxy, certificates and mirror. Throws Error or Stopped.
void download(const Package& package, const QString& folder,
              const std::function<void(qint64 bytes)>& arrived, const Stop& stop);

}  // namespace gpulab::setup
