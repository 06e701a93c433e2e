// The random numbers experiment's variants, and the arguments that their CPU and GPU code receives.
#pragma once

#include "gpu/experiments/random/sequences.h"
#include "gpu/experiments/step.h"

namespace gpulab::random {

struct CpuJob {
  Generator generator;  // Seeded, and past the skipped draws.
  int* out;
  int count, limit;
  const Stop& stop;
};

struct GpuJob {
  const DeviceData& data;
  DrawRequest order;
  QString source;
  const Stop& stop;
};

using RandomStep = Step<CpuJob, GpuJob>;
const std::vector<RandomStep>& ladder();

Execution serialDraws(const CpuJob& job);
Execution threadedDraws(const CpuJob& job);
Execution curand(const GpuJob& job);

}  // namespace gpulab::random
