// The histogram's variants, and the arguments that their CPU and GPU code receives.
#pragma once

#include <array>

#include "gpu/experiments/step.h"

namespace gpulab::histogram {

constexpr int binCount = 256;
using Bins = std::array<int, binCount>;

struct CpuJob {
  std::span<const std::uint8_t> bytes;
  Bins& bins;
  const Stop& stop;
};

// The bins start at zero.
struct GpuJob {
  const DeviceData& data;
  int count;
  QString source;
  const Stop& stop;
};

using HistogramStep = Step<CpuJob, GpuJob>;
const std::vector<HistogramStep>& ladder();

Execution oneLoop(const CpuJob& job);
Execution privateBins(const CpuJob& job);
Execution cub(const GpuJob& job);

}  // namespace gpulab::histogram
