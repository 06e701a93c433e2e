// Measures a GPU's peak memory bandwidth and arithmetic rates, against which kernels are judged.
#pragma once

#include "gpu/device/device.h"

namespace gpulab {

struct Ceilings {
  QString hardware;
  int computeUnits = 0;
  double bandwidth = 0;                  // GB/s, read plus written.
  double fp32 = 0;                       // GFLOP/s.
  std::optional<double> bf16{}, tf32{};  // GFLOP/s on tensor cores, if the GPU has them.

  bool operator==(const Ceilings&) const = default;
};

// Takes a fraction of a second. Throws Error, also if a kernel's answer is wrong.
Ceilings measureCeilings(Device& device);

}  // namespace gpulab
