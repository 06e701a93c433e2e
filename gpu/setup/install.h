// Installs toolkit packages into a folder, from the network or from saved files, and reports
// progress.
#pragma once

#include <functional>

#include "gpu/setup/packages.h"
#include "gpu/stop.h"

namespace gpulab::setup {

struct Progress {
  QString package;
  qint64 bytes = 0, total = 0;
};
using Listener = std::function<void(const Progress&)>;

// Downloads each package, or takes it from the folder `from` if that is named, then checks it and
// unpacks it into `folder`. After Error or Stopped, the finished packages stay installed.
void install(const QList<Package>& packages, const QString& folder, const QString& from,
             const Listener& listener, const Stop& stop);

// Downloads the packages without unpacking them, to be installed on a machine with no network.
void save(const QList<Package>& packages, const QString& folder, const Listener& listener,
          const Stop& stop);

}  // namespace gpulab::setup
