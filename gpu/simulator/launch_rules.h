// Validates a launch's arguments, dimensions and shared memory before it runs.
#pragma once

#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Throws Halt for a launch that a GPU would refuse, with the reason that CUDA does not give.
void checkLaunch(const LoadedKernel& loaded, const ActiveLaunch& launch);

}  // namespace gpulab::sim
