// The shape of a launch, and how its threads and blocks are numbered.
#pragma once

#include <QtGlobal>

namespace gpulab {

struct Dim3 {
  int x = 1, y = 1, z = 1;

  constexpr qint64 volume() const { return qint64{x} * y * z; }
  bool operator==(const Dim3&) const = default;
};

// Threads and blocks are numbered with x running fastest.
constexpr Dim3 coordinatesOf(qint64 index, const Dim3& size) {
  return {static_cast<int>(index % size.x), static_cast<int>(index / size.x % size.y),
          static_cast<int>(index / size.x / size.y)};
}

constexpr qint64 indexOf(const Dim3& at, const Dim3& size) {
  return at.x + size.x * (at.y + qint64{size.y} * at.z);
}

struct Launch {
  // In OpenCL only, this value of block.x lets the driver choose the work-group size. grid.x is
  // then the total number of work-items.
  static constexpr int driverChooses = 0;

  Dim3 grid, block;
  int sharedBytes = 0;  // For `extern __shared__`, or in OpenCL a last `local` argument.

  bool operator==(const Launch&) const = default;
};

constexpr int blocksToCover(int cells, int perBlock) { return (cells + perBlock - 1) / perBlock; }

}  // namespace gpulab
