#pragma once

#include "gpu/experiments/step.h"

namespace gpulab::matmul {

// C (m × n) = A (m × k) · B (k × n), all row-major.
struct CpuJob {
  const float* a;
  const float* b;
  float* c;
  int m, n, k;
  const Stop& stop;
};

struct GpuJob {
  Device& device;
  Pointer a, b, c;
  int m, n, k;
  int tile;
  QString source;
};

using MatmulStep = Step<CpuJob, GpuJob>;
const std::vector<MatmulStep>& ladder();

Execution threeLoops(const CpuJob& job);
Execution threadedBlocks(const CpuJob& job);
Execution openBlas(const CpuJob& job);
Execution cublas(const GpuJob& job);

}  // namespace gpulab::matmul
