#pragma once

#include "gpu/results/listener.h"
#include "gpu/run/instance_cache.h"

namespace gpulab {

// Runner::run() in this process. It returns early, and without results for the remaining variants,
// after an error that spoils CUDA.
Report runHere(InstanceCache& cache, const Budget& budget, const Request& request, const Stop& stop,
               const Listener& listener);

}  // namespace gpulab
