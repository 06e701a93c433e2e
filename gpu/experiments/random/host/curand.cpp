#include "gpu/experiments/random/ladder.h"

namespace gpulab::random {

// Set-up, which is timed apart:
//
//   curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
//   curandSetPseudoRandomGeneratorSeed(generator, seed);
//   curandSetGeneratorOffset(generator, skip);
//
// The run gives raw 32-bit words. They are scaled to the limit afterwards, outside its time:
//
//   curandGenerate(generator, out, count);
Execution curand(const GpuJob& job) {
  Philox& philox = job.data.device.philox();
  if (job.data.verifying) philox.seek(job.order.seed, job.order.skip);
  philox.generate(job.data.output, job.order.count);
  return {.library = philox.name()};
}

}  // namespace gpulab::random
