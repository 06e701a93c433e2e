#pragma once

#include "gpu/device/device.h"

namespace gpulab {

// The most that a GPU was measured to do.
struct Ceilings {
  QString hardware;
  int computeUnits = 0;
  double bandwidth = 0;                  // GB/s, read plus written.
  double fp32 = 0;                       // GFLOP/s.
  std::optional<double> bf16{}, tf32{};  // Likewise, on tensor cores.

  bool operator==(const Ceilings&) const = default;
};

// Takes a fraction of a second. Throws Error, also if a kernel's answer is wrong.
Ceilings measureCeilings(Device& device);

}  // namespace gpulab
