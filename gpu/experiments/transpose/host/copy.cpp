#include "gpu/experiments/transpose/ladder.h"

namespace gpulab::transpose {

// The same bytes, read and written in order:
//
//   cudaMemcpy(out, in, sizeof(int) * width * height, cudaMemcpyDeviceToDevice);
Execution plainCopy(const GpuJob& job) {
  job.device.copy(job.in, job.out, sizeof(int) * job.width * job.height);
  return {};
}

}  // namespace gpulab::transpose
