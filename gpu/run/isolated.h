// Runs a user's kernel on a GPU in a child process. After an illegal access every CUDA call of a
// process fails, and an endless kernel ends only with its process.
#pragma once

#include "gpu/exercises/kernel_file.h"
#include "gpu/results/report.h"
#include "gpu/run/hardware.h"

namespace gpulab::isolated {

constexpr int mostKernelSeconds = 10;

// Verifies and times the file's kernel at this size. Throws Error if it crashes or times out.
Result measure(const KernelFile& file, const Parameters& size, const DeviceInfo& device,
               const Stop& stop, int mostSeconds = mostKernelSeconds);

// The child's side of measure(). Exits the process if a launch takes more than `mostSeconds`.
Result measureHere(const KernelFile& file, const Parameters& size, const DeviceInfo& device,
                   const Hardware& hardware, int mostSeconds);

}  // namespace gpulab::isolated
