#pragma once

#include "gpu/device/device.h"

namespace gpulab::cuda {

// In a version that the driver and such a card can run.
bool cublasInstalled(int capability);

// Binds to the calling thread's current context.
std::unique_ptr<Blas> openCublas(int capability);

}  // namespace gpulab::cuda
