// The scan's variants, and the arguments that their CPU and GPU code receives.
#pragma once

#include "gpu/experiments/step.h"

namespace gpulab::scan {

// out[i] = in[0] + … + in[i].
struct CpuJob {
  std::span<const int> in;
  int* out;
  const Stop& stop;
};

struct GpuJob {
  Device& device;
  Pointer in, out, scratch;
  int count;
  QString source;
};

std::size_t scratchBytesOf(const Variant& variant, int count);

using ScanStep = Step<CpuJob, GpuJob>;
const std::vector<ScanStep>& ladder();

Execution runningSum(const CpuJob& job);
Execution twoPasses(const CpuJob& job);
Execution cub(const GpuJob& job);
Execution plainCopy(const GpuJob& job);

}  // namespace gpulab::scan
