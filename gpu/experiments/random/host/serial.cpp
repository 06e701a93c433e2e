#include "gpu/experiments/random/ladder.h"

namespace gpulab::random {

// The state is 55 words of 28 bits, and a position p. A draw is:
//
//   p = (p + 1) % 55;
//   x[p] = (x[p] + x[(p + 31) % 55]) % (1 << 28);
//   value = x[p] * limit / (1 << 28);  // In 64 bits.
Execution serialDraws(const CpuJob& job) {
  auto [generator, out, count, limit, stop] = job;
  for (int from = 0; from < count; from += 1 << 20) {
    throwIfStopped(stop);
    for (int& value : std::span(out + from, std::min(1 << 20, count - from)))
      value = generator.draw(limit);
  }
  return {.threads = 1};
}

}  // namespace gpulab::random
