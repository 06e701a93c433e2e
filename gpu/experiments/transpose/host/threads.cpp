#include "gpu/device/cpu/host.h"
#include "gpu/experiments/transpose/ladder.h"

namespace gpulab::transpose {
namespace {

constexpr int side = 64;

// A block's rows stay in the cache until all their cells have been used.
void transposeBand(const CpuJob& job, int left, int right) {
  const auto [in, out, width, height, stop] = job;
  for (int top = 0; top < height; top += side) {
    const int bottom = std::min(top + side, height);
    for (int x = left; x < right; ++x) {
      for (int y = top; y < bottom; ++y) out[x * height + y] = in[y * width + x];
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
