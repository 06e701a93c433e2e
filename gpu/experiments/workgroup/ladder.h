// The work-group experiment's variants, and the arguments that their CPU and GPU code receives.
#pragma once

#include "gpu/experiments/step.h"

namespace gpulab::workgroup {

struct CpuJob {
  std::span<const int> items;
  qint64& total;
  const Stop& stop;
};

struct GpuJob {
  const DeviceData& data;
  int count, capacity;
  QString source;
  const Stop& stop;
};

using WorkgroupStep = Step<CpuJob, GpuJob>;
const std::vector<WorkgroupStep>& ladder();

Execution serialSum(const CpuJob& job);
Execution threadedSum(const CpuJob& job);
Execution plainCopy(const GpuJob& job);

}  // namespace gpulab::workgroup
