#pragma once

#include <algorithm>

#include "gpu/experiments/experiment.h"
#include "gpu/experiments/instance.h"

namespace gpulab {

// A variant and the code that runs it, on the jobs that its experiment defines.
template <typename CpuJob, typename GpuJob>
struct Step {
  Variant variant;
  Execution (*onCpu)(const CpuJob&) = nullptr;
  Execution (*onGpu)(const GpuJob&) = nullptr;
};

template <typename AnyStep>
std::vector<Variant> variantsOf(const std::vector<AnyStep>& ladder) {
  std::vector<Variant> variants;
  variants.reserve(ladder.size());
  for (const AnyStep& step : ladder) variants.push_back(step.variant);
  return variants;
}

template <typename AnyStep>
const AnyStep& stepOf(const std::vector<AnyStep>& ladder, const Variant& variant) {
  return *std::ranges::find(ladder, variant.id,
                            [](const AnyStep& step) { return step.variant.id; });
}

}  // namespace gpulab
