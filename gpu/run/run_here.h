// Runs a request's variants in this process, as opposed to a child process or a remote machine.
#pragma once

#include "gpu/results/listener.h"
#include "gpu/run/instance_cache.h"

namespace gpulab {

// After a sticky CUDA error it returns early, with no results for the remaining variants. Runner
// then runs those in a child process.
Report runHere(InstanceCache& cache, const TimingBudget& budget, const Request& request,
               const Stop& stop, const Listener& listener);

}  // namespace gpulab
