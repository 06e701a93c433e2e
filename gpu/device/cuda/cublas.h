// cuBLAS, loaded at run time, behind the Blas interface.
#pragma once

#include "gpu/device/device.h"

namespace gpulab::cuda {

// Whether a cuBLAS is installed that both the driver and a card of this capability can run.
bool cublasInstalled(int capability);

// Binds to the calling thread's current context.
std::unique_ptr<Blas> openCublas(int capability);

}  // namespace gpulab::cuda
