#include "gpu/experiments/convolution/ladder.h"

namespace gpulab::convolution {

// The same bytes, read and written in order:
//
//   cudaMemcpy(out, in, sizeof(float) * width * height, cudaMemcpyDeviceToDevice);
Execution plainCopy(const GpuJob& job) {
  job.device.copy(job.in, job.out, sizeof(float) * job.width * job.height);
  return {};
}

}  // namespace gpulab::convolution
