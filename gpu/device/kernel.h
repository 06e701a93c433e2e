// Describes a kernel to a Device: its source, entry point and compiled forms, and the resources it
// uses.
#pragma once

#include <QList>
#include <QString>
#include <optional>

#include "gpu/launch.h"

namespace gpulab {

// The resources of a multiprocessor that a kernel uses.
struct Resources {
  int registers = 0, sharedBytes = 0;  // Registers per thread, and shared memory per block.
  double occupancy = 0;                // Theoretical occupancy, from 0 to 1.

  bool operator==(const Resources&) const = default;
};

// One source, compiled with line information and with -G.
struct Ptx {
  QByteArray optimised, debug;
  // NVRTC emits no debug information for __shared__ arrays. This third build compiles them as local
  // arrays, only to learn their shapes.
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
  std::optional<Ptx> ptx{};    // Set only for a kernel that is not built in.
  QByteArray machineCode{};    // Optionally, that kernel's cubin for the GPU in use.
  QList<int> wideArguments{};  // The indices of a user kernel's 64-bit integer parameters.
  Constants constants{};
  // The kernel only reduces the previous launch's output, and waits for that launch itself, so it
  // may start early (programmatic dependent launch).
  bool finishesPrevious = false;

  QString builtAs(const QString& suffix) const {
    return source.chopped(2) + (definition.isEmpty() ? suffix : definition + "." + suffix);
  }
};

// A kernel has an OpenCL form if this file exists.
inline QString openClSourceOf(const QString& source) { return source.section('.', 0, -2) + ".cl"; }

}  // namespace gpulab
