// Runs the blocks of the machine's launch. Both functions throw Halt and Stopped.
#pragma once

#include "gpu/simulator/block_sampler.h"
#include "gpu/simulator/interpreter/machine.h"

namespace gpulab::sim {

// Runs the sampler's blocks one after another on this thread. A block that waits for others is
// paused while they run.
void runBlocks(Machine& machine, BlockSampler& sampler);

// Runs every block unobserved, on this many cores unless the blocks may wait for each other.
void runAllBlocks(Machine& machine, int cores);

}  // namespace gpulab::sim
