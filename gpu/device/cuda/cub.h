// CUB's histogram and scan behind the Primitives interface.
#pragma once

#include "gpu/device/cuda/driver.h"
#include "gpu/device/device.h"

namespace gpulab::cuda {

// Binds to the calling thread's current context. Throws Error.
std::unique_ptr<Primitives> openCub(const Driver& driver);

}  // namespace gpulab::cuda
