// Chooses the binary that the driver loads for a kernel. The built-in machine code needs a card and
// a driver that suit the toolkit that built it; for older ones, NVRTC compiles the same source.
#pragma once

#include "gpu/device/device.h"

namespace gpulab::cuda {

bool runsBuiltInCode(int capability);
// The reason why a card of this capability can run no kernel here, or nullopt if it can.
std::optional<Problem> obstacleFor(int capability);

// Throws Error.
QByteArray imageOf(const Kernel& kernel, int capability);

}  // namespace gpulab::cuda
