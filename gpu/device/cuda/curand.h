#pragma once

#include "gpu/device/device.h"

namespace gpulab::cuda {

bool curandInstalled();

// Binds to the calling thread's current context.
std::unique_ptr<Philox> openCurand();

}  // namespace gpulab::cuda
