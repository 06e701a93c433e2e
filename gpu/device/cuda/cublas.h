#pragma once

#include "gpu/device/device.h"

namespace gpulab::cuda {

bool cublasInstalled();

// Binds to the calling thread's current context.
std::unique_ptr<Blas> openCublas();

}  // namespace gpulab::cuda
