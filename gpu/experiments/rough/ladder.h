// The rough numbers experiment's variants, and the arguments that their CPU and GPU code receives.
#pragma once

#include "gpu/experiments/rough/patterns.h"
#include "gpu/experiments/step.h"

namespace gpulab::rough {

// How many of `count` numbers, from `first` on, have none of the primes as a factor?
struct CpuJob {
  qint64 first, count;
  std::span<const int> primes;
  const Patterns& patterns;
  qint64& total;
  const Stop& stop;
};

struct GpuJob {
  const DeviceData& data;
  qint64 first, count;
  int primeCount;
  const Patterns& patterns;
  QString source;
  const Stop& stop;
};

using RoughStep = Step<CpuJob, GpuJob>;
const std::vector<RoughStep>& ladder();

Execution trialDivision(const CpuJob& job);
Execution threadedSieve(const CpuJob& job);
Execution legendre(const CpuJob& job);

}  // namespace gpulab::rough
