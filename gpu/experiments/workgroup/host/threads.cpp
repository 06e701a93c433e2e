#include <atomic>
#include <numeric>

#include "gpu/device/cpu/host.h"
#include "gpu/experiments/workgroup/ladder.h"

namespace gpulab::workgroup {

Execution threadedSum(const CpuJob& job) {
  const qint64 count = std::ssize(job.items);
  std::atomic<qint64> total = 0;
  cpu::parallelFor(count, cpu::cellGrain, job.stop, [&](qint64 from, qint64 to) {
    // One piece fits 32 bits, so a vector instruction adds twice as many items.
    total += std::accumulate(job.items.begin() + from, job.items.begin() + to, 0);
  });
  job.total = total;
  return {.threads = cpu::threadsFor(count, cpu::cellGrain)};
}

}  // namespace gpulab::workgroup
