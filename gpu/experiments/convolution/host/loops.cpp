#include "gpu/experiments/convolution/ladder.h"

namespace gpulab::convolution {

Execution fourLoops(const CpuJob& job) {
  const auto [in, filter, out, width, height, stop] = job;
  for (int y = 0; y < height; ++y) {
    throwIfStopped(stop);
    for (int x = 0; x < width; ++x) {
      float sum = 0;
      for (int v = 0; v < side; ++v) {
        for (int u = 0; u < side; ++u) {
          const int row = y + v - radius;
          const int column = x + u - radius;
          if (row >= 0 && row < height && column >= 0 && column < width)
            sum += filter[v * side + u] * in[row * width + column];
        }
      }
      out[y * width + x] = sum;
    }
  }
  return {.threads = 1};
}

}  // namespace gpulab::convolution
