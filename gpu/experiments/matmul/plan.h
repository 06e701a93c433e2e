// Chooses the tile size and the split along k for a matrix shape, so that every multiprocessor has
// work. The rule itself is in host/plan.cpp.
#pragma once

#include <QtGlobal>
#include <algorithm>

#include "gpu/launch.h"

namespace gpulab::matmul {

// How the blocks of a launch share a product.
struct Plan {
  int rows, columns;  // The size of one block's tile.
  int blocks = 1;     // Two, if blocks work in pairs on tiles one above the other.
  int wholeTiles = 0, cutTiles = 0, parts = 1;

  int pieces() const { return wholeTiles + cutTiles * parts; }
  int cells() const { return blocks * rows * columns; }
  qint64 partBytes() const { return qint64{4} * cutTiles * parts * cells(); }
};

// Which tiles may be cut along k.
enum class Cuts { None, All, LastWave };

struct Shape {
  int m, n, k;

  // An upper bound on the scratch memory that any plan needs for split-k partial sums.
  qint64 mostPartBytes() const {
    return std::min(qint64{32} << 20, qint64{4} * (m + 255) * (n + 255) * (k / 32));
  }
};

// `units` is the GPU's number of multiprocessors.
Plan planFp32(const Shape& shape, int units, Cuts cuts);
Plan planBf16(const Shape& shape, int units);

}  // namespace gpulab::matmul
