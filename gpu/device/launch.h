#pragma once

#include <QString>

namespace gpulab {

struct Dim3 {
  int x = 1, y = 1, z = 1;

  bool operator==(const Dim3&) const = default;
};

struct Launch {
  Dim3 grid, block;

  bool operator==(const Launch&) const = default;
};

// Names a kernel by its source. Each device finds its own compiled form of that text.
struct Kernel {
  QString source;  // Such as ":/experiments/matmul/kernels/tiled.cu".
  QString entry;
  QString definition{};  // Such as "TILE=16".
};

constexpr int blocksToCover(int cells, int perBlock) { return (cells + perBlock - 1) / perBlock; }

}  // namespace gpulab
