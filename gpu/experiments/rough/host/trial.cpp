#include "gpu/experiments/rough/ladder.h"

namespace gpulab::rough {

Execution trialDivision(const CpuJob& job) {
  qint64 found = 0;
  for (qint64 n = job.first; n < job.first + job.count; ++n) {
    if (n % 65536 == 0) throwIfStopped(job.stop);
    found += std::ranges::none_of(job.primes, [n](int prime) { return n % prime == 0; });
  }
  job.total = found;
  return {.threads = 1};
}

}  // namespace gpulab::rough
