// Packs a file and a line of the user's source into one integer.
#pragma once

#include <QStringList>
#include <algorithm>

#include "gpu/source_line.h"

namespace gpulab::sim {

// A line of one of the user's files, packed so that the analyses can keep one for every cell of
// memory. In the first file it is simply the line. 0 stands for none.
using LineId = int;

// Numbers the user's files. The first has no name: it is a bare kernel's.
class SourceFiles {
 public:
  static constexpr int lineBits = 20, mostFiles = 1 << 10;

  static LineId idOf(int file, int line) {
    return line > 0 && line < 1 << lineBits ? file << lineBits | line : 0;
  }

  // Past the limit, files lose their names but keep their lines.
  int numberOf(const QString& name) {
    if (!names_.contains(name) && names_.size() < mostFiles) names_ << name;
    return std::max(0, static_cast<int>(names_.indexOf(name)));
  }

  SourceLine at(LineId id) const { return {names_.value(id >> lineBits), id % (1 << lineBits)}; }

 private:
  QStringList names_{QString()};
};

}  // namespace gpulab::sim
