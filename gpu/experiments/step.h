// What every experiment's ladder.cpp uses: a table row that pairs a Variant with its code, and the
// splitting of long work into short launches.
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

// Splits a long job into launches that each end well within a display's two-second watchdog, and
// checks for a stop request between them. Calls `launch(offset, count)` for each part.
template <typename LaunchPart>
void inLaunches(const DeviceData& data, qint64 count, qint64 perLaunch, const Stop& stop,
                const LaunchPart& launch) {
  launch(0, std::min(count, perLaunch));
  for (qint64 done = perLaunch; done < count; done += perLaunch) {
    data.device.finish();
    throwIfStopped(stop);
    launch(done, std::min(count - done, perLaunch));
  }
}

template <typename AnyStep>
std::vector<Variant> variantsOf(const std::vector<AnyStep>& ladder) {
  std::vector<Variant> variants;
  variants.reserve(ladder.size());
  for (const AnyStep& step : ladder) variants.push_back(step.variant);
  return variants;
}

inline bool includes(const std::vector<const Variant*>& variants, const QString& id) {
  return std::ranges::count(variants, id, &Variant::id) > 0;
}

template <typename AnyStep>
const AnyStep& stepOf(const std::vector<AnyStep>& ladder, const Variant& variant) {
  return *std::ranges::find(ladder, variant.id,
                            [](const AnyStep& step) { return step.variant.id; });
}

}  // namespace gpulab
