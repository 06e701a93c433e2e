#pragma once

#include <QString>
#include <optional>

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
  // As block.x, in OpenCL only. grid.x is then the number of work-items.
  static constexpr int driverChooses = 0;

  Dim3 grid, block;
  int sharedBytes = 0;  // For `extern __shared__`, or in OpenCL a last `local` argument.

  bool operator==(const Launch&) const = default;
};

// What a kernel takes of a multiprocessor.
struct Resources {
  int registers = 0, sharedBytes = 0;  // For each thread, and for each block.
  double occupancy = 0;                // The share of the most warps that fit at once.

  bool operator==(const Resources&) const = default;
};

// One source, compiled with line information and with -G.
struct Ptx {
  QByteArray optimised, debug;
  // NVRTC does not describe __shared__ arrays, so for their shapes it compiles them as local ones.
  QByteArray withoutShared{};
};

// Names a kernel by its source. Each device finds its own compiled form of that text.
struct Kernel {
  QString source;  // Such as ":/experiments/matmul/kernels/tiled.cu".
  QString entry;
  QString definition{};      // Such as "TILE=16".
  std::optional<Ptx> ptx{};  // For one that is not built in,
  QByteArray machineCode{};  // perhaps with this for the GPU at hand.

  QString builtAs(const QString& suffix) const {
    return source.chopped(2) + (definition.isEmpty() ? suffix : definition + "." + suffix);
  }
};

// A kernel has an OpenCL form if this file exists.
inline QString openClSourceOf(const QString& source) { return source.section('.', 0, -2) + ".cl"; }

constexpr int blocksToCover(int cells, int perBlock) { return (cells + perBlock - 1) / perBlock; }

}  // namespace gpulab
