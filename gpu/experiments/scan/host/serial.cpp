#include "gpu/experiments/scan/ladder.h"

namespace gpulab::scan {

Execution runningSum(const CpuJob& job) {
  int sum = 0;
  for (std::size_t i = 0; i < job.in.size(); ++i) job.out[i] = sum += job.in[i];
  return {.threads = 1};
}

}  // namespace gpulab::scan
