#pragma once

#include "gpu/device/sim/trace.h"
#include "gpu/run/kernel_file.h"
#include "gpu/stop.h"

namespace gpulab {

struct Check {
  Profile profile{};
  bool counted = false;  // Not if the kernel did not run to its end.
};

// Compiles a user's kernel and simulates it twice: with -G for the findings, and optimised for the
// counts. A trace shows the first if there are findings, else the second. Throws Error.
Check checkKernel(const KernelFile& file, const Stop& stop = {}, Trace* trace = nullptr);

}  // namespace gpulab
