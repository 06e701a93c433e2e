#include "gpu/experiments/scan/ladder.h"

namespace gpulab::scan {

// A first call with no room only tells how much it needs:
//
//   cub::DeviceScan::InclusiveSum(room, roomBytes, in, out, count);
Execution cub(const GpuJob& job) {
  Primitives& library = job.device.primitives();
  library.scan(job.in, job.out, job.count);
  return {.library = library.name()};
}

}  // namespace gpulab::scan
