#include <array>

#include "gpu/device/cpu/host.h"
#include "gpu/experiments/transpose/ladder.h"

namespace gpulab::transpose {
namespace {

constexpr int side = 64;

// Each block is turned in a small array that stays in the cache, so that main memory is only
// read and written along rows.
void transposeBand(const CpuJob& job, int left, int right) {
  const auto [in, out, width, height, stop] = job;
  std::array<std::array<int, side>, side> block;
  for (int top = 0; top < height; top += side) {
    const int rows = std::min(side, height - top);
    for (int y = 0; y < rows; ++y)
      std::copy_n(&in[(top + y) * width + left], right - left, block[y].begin());
    for (int x = left; x < right; ++x) {
      for (int y = 0; y < rows; ++y) out[x * height + top + y] = block[y][x - left];
    }
  }
}

}  // namespace

Execution threadedBlocks(const CpuJob& job) {
  cpu::parallelFor(job.width, side, job.stop,
                   [&](int left, int right) { transposeBand(job, left, right); });
  return {.threads = std::min(cpu::threadCount(), blocksToCover(job.width, side))};
}

}  // namespace gpulab::transpose
