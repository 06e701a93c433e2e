#pragma once

#include "gpu/exercises/kernel_file.h"
#include "gpu/results/report.h"
#include "gpu/run/hardware.h"

// A user's kernel runs on a GPU in a child process, because after an illegal access every CUDA call
// of a process fails, and an endless loop ends only with its process.
namespace gpulab::isolated {

constexpr int mostKernelSeconds = 10;

// Verifies and times it at this size. Throws Error if the kernel crashes or does not end.
Result measure(const KernelFile& file, const Parameters& size, const DeviceInfo& device,
               const Stop& stop, int mostSeconds = mostKernelSeconds);

// What the child does. It ends the process if a launch takes longer than that.
Result measureHere(const KernelFile& file, const Parameters& size, const DeviceInfo& device,
                   const Hardware& hardware, int mostSeconds);

}  // namespace gpulab::isolated
