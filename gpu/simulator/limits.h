// The limits of the simulated GPU and of the simulator itself, and the exception that ends a
// kernel.
#pragma once

#include "gpu/simulator/finding.h"

namespace gpulab::sim {

// Thrown for a fault after which a kernel cannot go on.
struct Halt {
  Finding finding;
};

namespace limits {

// These limits are the same on every CUDA GPU.
constexpr int blockThreads = 1024, sharedBytes = 48 << 10;
constexpr Dim3 block{1024, 1024, 64}, grid{0x7FFFFFFF, 65535, 65535};
// An H100's SM count and limits per SM. They decide how many blocks can be resident at once, and so
// can wait for each other.
constexpr int units = 132, threadsPerUnit = 2048, blocksPerUnit = 32;

// The simulator's own limits, which bound its memory use whatever a kernel does.
constexpr int variableBytes = 4 << 20, stackBytes = 60 << 10, callDepth = 1000;
constexpr int liveRegisters = 400'000, printedBytes = 64 << 10, findings = 50;
constexpr int childLaunches = 200'000, launchDepth = 256;
constexpr qint64 blocks = qint64{1} << 32;
// The race analysis numbers the steps and the threads of one launch in 32 bits.
constexpr qint64 checkedSteps = 4'000'000'000, checkedBlocks = 1 << 22;

}  // namespace limits

inline void requireWithinLimit(const char* what, qint64 needed, qint64 limit) {
  if (needed > limit)
    throw Halt{{Cause::TooLargeToSimulate, {{key::what, what}, {key::limit, limit}}}};
}

}  // namespace gpulab::sim
