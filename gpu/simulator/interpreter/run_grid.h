// Runs the blocks of the machine's launch. Both functions throw Halt and Stopped.
#pragma once

#include "gpu/simulator/block_sampler.h"
#include "gpu/simulator/interpreter/machine.h"

namespace gpulab::sim {

// One after another on this thread. A block that waits for others is paused while they run.
void runBlocks(Machine& machine, BlockSampler& sampler);

// Every block, unobserved. They use all these cores unless they may wait for each other.
void runAllBlocks(Machine& machine, int cores);

}  // namespace gpulab::sim
