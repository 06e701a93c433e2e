#include <algorithm>

#include "gpu/device/cpu/host.h"
#include "gpu/experiments/random/ladder.h"

namespace gpulab::random {
namespace {

constexpr int batch = 2048;

// With the values in a row instead of a ring, vector instructions can make several at once.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
[[gnu::target_clones("avx2", "default")]]
#endif
void drawShare(Generator generator, int limit, int* out, int count) {
  std::array<std::uint32_t, batch + stateWords> y{};
  for (int n = 0; n < stateWords; ++n) y[n] = generator.step();
  for (int done = 0; done < count; done += batch) {
    const int length = std::min(batch, count - done);
    for (int n = 0; n < length; ++n) y[n + 55] = y[n] + y[n + 31];
    for (int n = 0; n < length; ++n) out[done + n] = scaled(y[n], limit);
    std::copy_n(&y[length], stateWords, y.begin());
  }
}

}  // namespace

// jumped() raises t to a power modulo t^55 - t^31 - 1, by repeated squaring. The 55 coefficients
// say how much of each present word goes into a word that far ahead.
Execution threadedDraws(const CpuJob& job) {
  const int share = std::clamp(blocksToCover(job.count, cpu::threadCount()), 1 << 18, 1 << 24);
  cpu::parallelFor(job.count, share, job.stop, [&](int from, int to) {
    drawShare(jumped(job.generator, from), job.limit, job.out + from, to - from);
  });
  return {.threads = cpu::threadsFor(job.count, share)};
}

}  // namespace gpulab::random
