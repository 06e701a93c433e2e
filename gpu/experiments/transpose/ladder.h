// The transpose's variants, and the arguments that their CPU and GPU code receives.
#pragma once

#include "gpu/experiments/step.h"

namespace gpulab::transpose {

// `in` has `height` rows of `width` cells; `out` has `width` rows of `height` cells.
struct CpuJob {
  const int* in;
  int* out;
  int width, height;
  const Stop& stop;
};

struct GpuJob {
  Device& device;
  Pointer in, out;
  int width, height;
  Dim3 block;
  QString source;
};

using TransposeStep = Step<CpuJob, GpuJob>;
const std::vector<TransposeStep>& ladder();

Execution twoLoops(const CpuJob& job);
Execution threadedBlocks(const CpuJob& job);
Execution cublas(const GpuJob& job);
Execution plainCopy(const GpuJob& job);

}  // namespace gpulab::transpose
