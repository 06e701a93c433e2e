#include <numeric>

#include "gpu/experiments/workgroup/ladder.h"

namespace gpulab::workgroup {

// The total outgrows 32 bits after about nine million items.
Execution serialSum(const CpuJob& job) {
  job.total = std::accumulate(job.items.begin(), job.items.end(), qint64{0});
  return {.threads = 1};
}

}  // namespace gpulab::workgroup
