#include <mutex>

#include "gpu/device/cpu/host.h"
#include "gpu/experiments/histogram/ladder.h"

namespace gpulab::histogram {

Execution privateBins(const CpuJob& job) {
  const qint64 count = std::ssize(job.bytes);
  std::mutex result;
  job.bins = {};
  cpu::parallelFor(count, cpu::cellGrain, job.stop, [&](qint64 first, qint64 end) {
    std::array<Bins, 4> own{};
    for (qint64 i = first; i < end; ++i) ++own[i & 3][job.bytes[i]];
    const std::scoped_lock lock(result);
    for (int bin = 0; bin < binCount; ++bin)
      job.bins[bin] += own[0][bin] + own[1][bin] + own[2][bin] + own[3][bin];
  });
  return {.threads = cpu::threadsFor(count, cpu::cellGrain)};
}

}  // namespace gpulab::histogram
