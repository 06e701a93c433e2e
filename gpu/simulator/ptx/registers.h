// Register allocation. nvcc gives every value its own virtual register, thousands in an unrolled
// kernel. Most live within one basic block and can share a few, which then stay in the host's
// cache.
#pragma once

#include "gpu/simulator/ptx/module.h"

namespace gpulab::sim {

// Renumbers the registers, and drops the result of an atomic that nothing reads. The branch targets
// must have been marked.
void allocateRegisters(Function& function);

}  // namespace gpulab::sim
