#include "gpu/experiments/transpose/ladder.h"

namespace gpulab::transpose {

Execution twoLoops(const CpuJob& job) {
  const auto [in, out, width, height, stop] = job;
  for (int y = 0; y < height; ++y) {
    throwIfStopped(stop);
    // Reads run along a row, but each write lands on another cache line.
    for (int x = 0; x < width; ++x) out[x * height + y] = in[y * width + x];
  }
  return {.threads = 1};
}

}  // namespace gpulab::transpose
