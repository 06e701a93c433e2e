// Unpacks untrusted zip files, within limits on their entries and bytes.
#pragma once

#include <QString>

#include "gpu/stop.h"

namespace gpulab {

// What all the zips of one grading may still unpack to.
struct ZipBudget {
  static constexpr qint64 mostEntries = 20'000, mostBytes = 512 << 20;

  qint64 entries = mostEntries, bytes = mostBytes;
};

// Writes only plain files and folders, and only inside `folder`. A file that is far too large for a
// source is cut short. Throws Error.
void unpackZip(const QString& path, const QString& folder, const QString& encoding,
               ZipBudget& budget, const Stop& stop);

}  // namespace gpulab
