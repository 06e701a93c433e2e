#include "gpu/experiments/matmul/ladder.h"

namespace gpulab::matmul {

Execution threeLoops(const CpuJob& job) {
  const auto& [a, b, c, m, n, k, stop] = job;
  for (int row = 0; row < m; ++row) {
    for (int col = 0; col < n; ++col) {
      throwIfStopped(stop);
      float sum = 0;
      // Each step jumps a whole row through B, and lands on another cache line.
      for (int i = 0; i < k; ++i) sum += a[row * k + i] * b[i * n + col];
      c[row * n + col] = sum;
    }
  }
  return {.threads = 1};
}

}  // namespace gpulab::matmul
