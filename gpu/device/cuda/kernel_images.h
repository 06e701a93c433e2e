#pragma once

#include "gpu/device/device.h"

// What the driver is given to load. The built-in machine code needs a card and a driver as new as
// the toolkit that built it; for older ones, NVRTC compiles the same source on the spot.
namespace gpulab::cuda {

bool runsBuiltInCode(int capability);
// Why such a card can run no kernel at all here, if that is so.
std::optional<Problem> obstacleFor(int capability);

// Throws Error.
QByteArray imageOf(const Kernel& kernel, int capability);

}  // namespace gpulab::cuda
