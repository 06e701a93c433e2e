#include "gpu/experiments/workgroup/ladder.h"

namespace gpulab::workgroup {

// Half of the items are read and then written, which moves as many bytes as the sum reads:
//
//   cudaMemcpy(out, items, sizeof(int) * count / 2, cudaMemcpyDeviceToDevice);
Execution plainCopy(const GpuJob& job) {
  const DeviceData& data = job.data;
  data.device.copy(data.inputs[0], data.output, sizeof(int) * blocksToCover(job.count, 2));
  return {};
}

}  // namespace gpulab::workgroup
