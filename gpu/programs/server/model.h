// The properties of the GPU that a simulated program sees. They are those that a real H100
// reported.
#pragma once

#include <cstdint>

#include "gpu/simulator/limits.h"

namespace gpulab::programs::model {

constexpr auto name = "GPU Lab simulator (H100)";
constexpr std::uint64_t memoryBytes = 85'017'493'504;
using sim::limits::units, sim::limits::threadsPerUnit, sim::limits::blocksPerUnit;
constexpr int registersPerUnit = 65'536;
constexpr int sharedPerUnit = 233'472, sharedOptIn = 232'448, sharedReserved = 1024;
constexpr int textureAlignment = 512, texturePitchAlignment = 32;
constexpr int pitchAlignment = 512, leastPriority = 0, greatestPriority = -5;

}  // namespace gpulab::programs::model
