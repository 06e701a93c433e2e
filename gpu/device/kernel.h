// How a device is told which kernel to launch.
#pragma once

#include <QString>
#include <optional>

#include "gpu/launch.h"

namespace gpulab {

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

// What a __constant__ variable of a kernel's file is to hold.
struct Constants {
  const char* name = "";
  QByteArray bytes{};
};

// Names a kernel by its source. Each device finds its own compiled form of that text.
struct Kernel {
  QString source;  // Such as ":/experiments/matmul/kernels/tiled.cu".
  QString entry;
  QString definition{};        // Such as "TILE=16".
  std::optional<Ptx> ptx{};    // For one that is not built in,
  QByteArray machineCode{};    // perhaps with this for the GPU at hand.
  QList<int> wideArguments{};  // Those of a user's kernel that take 64-bit integers.
  Constants constants{};
  // It only adds up what the launch before it leaves, and itself waits for that one, so a GPU may
  // start it early.
  bool finishesPrevious = false;

  QString builtAs(const QString& suffix) const {
    return source.chopped(2) + (definition.isEmpty() ? suffix : definition + "." + suffix);
  }
};

// A kernel has an OpenCL form if this file exists.
inline QString openClSourceOf(const QString& source) { return source.section('.', 0, -2) + ".cl"; }

}  // namespace gpulab
