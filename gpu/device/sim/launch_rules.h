#pragma once

#include "gpu/device/device.h"
#include "gpu/device/sim/program.h"

namespace gpulab::sim {

// Throws Halt for a launch that a GPU would refuse, with the reason that CUDA does not give.
void checkLaunch(const Program& program, const Launch& launch,
                 const std::vector<Argument>& arguments);

}  // namespace gpulab::sim
