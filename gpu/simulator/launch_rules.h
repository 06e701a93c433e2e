#pragma once

#include <QByteArray>

#include "gpu/launch.h"
#include "gpu/simulator/program.h"

namespace gpulab::sim {

// Throws Halt for a launch that a GPU would refuse, with the reason that CUDA does not give.
void checkLaunch(const Program& program, const Launch& launch,
                 const std::vector<QByteArray>& arguments);

}  // namespace gpulab::sim
