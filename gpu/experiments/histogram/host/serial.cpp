#include "gpu/experiments/histogram/ladder.h"

namespace gpulab::histogram {

Execution oneLoop(const CpuJob& job) {
  job.bins = {};
  for (const std::uint8_t byte : job.bytes) ++job.bins[byte];
  return {.threads = 1};
}

}  // namespace gpulab::histogram
