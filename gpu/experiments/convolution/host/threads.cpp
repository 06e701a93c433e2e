#include "gpu/device/cpu/host.h"
#include "gpu/experiments/convolution/ladder.h"

namespace gpulab::convolution {

Execution threadedRows(const CpuJob& job) {
  const int width = job.width;
  const int grain = 1 + (1 << 15) / width;
  cpu::parallelFor(job.height, grain, job.stop, [&](qint64 top, qint64 bottom) {
    std::vector<float> padded(width + 2 * radius);
    for (qint64 y = top; y < bottom; ++y) {
      float* sums = job.out + y * width;
      std::fill_n(sums, width, 0.0F);
      for (qint64 v = std::max<qint64>(0, radius - y); v < side && y + v - radius < job.height;
           ++v) {
        std::copy_n(job.in + (y + v - radius) * width, width, &padded[radius]);
        std::array<float, side> weights{};
        std::copy_n(&job.filter[v * side], side, weights.begin());
        for (int x = 0; x < width; ++x) {
          for (int u = 0; u < side; ++u) sums[x] += weights[u] * padded[x + u];
        }
      }
    }
  });
  return {.threads = cpu::threadsFor(job.height, grain)};
}

}  // namespace gpulab::convolution
