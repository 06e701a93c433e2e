// nvcc gives every value a register of its own, thousands in an unrolled kernel. Most live only
// between two branches, and can share a few, which then stay in the processor's cache.
#pragma once

#include "gpu/simulator/ptx/module.h"

namespace gpulab::sim {

// Renumbers the registers, and drops the result of an atomic that nothing reads. The branch targets
// must have been marked.
void shareRegisters(Function& function);

}  // namespace gpulab::sim
