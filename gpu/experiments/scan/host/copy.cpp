#include "gpu/experiments/scan/ladder.h"

namespace gpulab::scan {

// The same bytes, read and written in order:
//
//   cudaMemcpy(out, in, sizeof(int) * count, cudaMemcpyDeviceToDevice);
Execution plainCopy(const GpuJob& job) {
  job.device.copy(job.in, job.out, sizeof(int) * job.count);
  return {};
}

}  // namespace gpulab::scan
