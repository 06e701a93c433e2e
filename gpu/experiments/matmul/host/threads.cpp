#include "gpu/device/cpu/host.h"
#include "gpu/experiments/matmul/ladder.h"

namespace gpulab::matmul {
namespace {

constexpr int bandRows = 16, blockDepth = 128, blockColumns = 512;

// Adds one block of B, small enough to stay in the cache, to one row of C.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
[[gnu::target_clones("avx512f", "fma", "default")]]
#endif
void addBlock(const float* a, const float* b, float* c, int depth, int columns, int n) {
  for (int i = 0; i < depth; ++i) {
#pragma omp simd
    for (int col = 0; col < columns; ++col) c[col] += a[i] * b[i * n + col];
  }
}

void multiplyBand(const CpuJob& job, std::int64_t top, std::int64_t bottom) {
  const auto& [a, b, c, m, n, k, stop] = job;
  std::fill(c + top * n, c + bottom * n, 0.0F);
  for (int left = 0; left < n && !stop.stop_requested(); left += blockColumns) {
    for (std::int64_t start = 0; start < k; start += blockDepth) {
      for (std::int64_t row = top; row < bottom; ++row) {
        addBlock(a + row * k + start, b + start * n + left, c + row * n + left,
                 std::min<int>(blockDepth, k - start), std::min(blockColumns, n - left), n);
      }
    }
  }
}

}  // namespace

Execution threadedBlocks(const CpuJob& job) {
  cpu::parallelFor(job.m, bandRows, job.stop,
                   [&](auto top, auto bottom) { multiplyBand(job, top, bottom); });
  return {.threads = std::min(cpu::threadCount(), blocksToCover(job.m, bandRows))};
}

}  // namespace gpulab::matmul
