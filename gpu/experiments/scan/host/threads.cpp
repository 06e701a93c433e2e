#include <numeric>

#include "gpu/device/cpu/host.h"
#include "gpu/experiments/scan/ladder.h"

namespace gpulab::scan {

Execution twoPasses(const CpuJob& job) {
  const qint64 count = std::ssize(job.in);
  const auto in = job.in.begin();
  std::vector<int> before(count / cpu::cellGrain + 1);
  cpu::parallelFor(count, cpu::cellGrain, job.stop, [&](qint64 first, qint64 end) {
    if (end < count) before[end / cpu::cellGrain] = std::reduce(in + first, in + end);
  });
  std::inclusive_scan(before.begin(), before.end(), before.begin());
  cpu::parallelFor(count, cpu::cellGrain, job.stop, [&](qint64 first, qint64 end) {
    std::inclusive_scan(in + first, in + end, job.out + first, std::plus(),
                        before[first / cpu::cellGrain]);
  });
  return {.threads = cpu::threadsFor(count, cpu::cellGrain)};
}

}  // namespace gpulab::scan
