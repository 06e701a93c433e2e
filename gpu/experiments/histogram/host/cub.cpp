#include "gpu/experiments/histogram/ladder.h"

namespace gpulab::histogram {

// A first call with no room only tells how much it needs:
//
//   cub::DeviceHistogram::HistogramEven(room, roomBytes, bytes, bins, 257, 0, 256, count);
Execution cub(const GpuJob& job) {
  Primitives& library = job.data.device.primitives();
  library.histogram(job.data.inputs[0], job.data.output, job.count);
  return {.library = library.name()};
}

}  // namespace gpulab::histogram
