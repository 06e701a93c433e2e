#include "gpu/run/tracing.h"

#include <algorithm>

namespace gpulab {
namespace {

// Shrinks each large dimension to about its target. It keeps its remainder modulo 8, so that rows
// have the same alignment to 32-byte sectors.
Parameters shrunk(Parameters values, const Parameters& targets, qint64 keptUpTo) {
  for (const auto& [key, target] : targets.asKeyValueRange()) {
    const qint64 side = values[key].toLongLong();
    if (side > std::max(keptUpTo, target.toLongLong()))
      values[key] = QString::number(target.toLongLong() - (-side & 7));
  }
  return values;
}

}  // namespace

bool canTrace(const Variant& variant) {
  return (variant.role == Role::Kernel || variant.role == Role::Mistake) &&
         !variant.onlyThatCapability && !variant.onlyOpenCl();
}

Parameters tracedSize(const Experiment& experiment, const Variant& variant,
                      const Parameters& chosen) {
  constexpr int largestDrawn = 64;
  return shrunk(chosen, variant.traceAt.isEmpty() ? experiment.traceAt : variant.traceAt,
                largestDrawn);
}

bool hasSimulatedMetrics(const Experiment& experiment) {
  return std::ranges::any_of(experiment.variants, [](const Variant& each) {
    return each.metric != Metric::None && each.metric != Metric::Launch;
  });
}

Parameters countedSize(const Experiment& experiment, const Parameters& chosen) {
  return shrunk(chosen, experiment.countAt, 0);
}

SimulationRequest SimulationRequest::traceOf(const Experiment& experiment, const Variant& variant,
                                             const Parameters& chosen) {
  return {.experiment = experiment.id,
          .parameters = tracedSize(experiment, variant, chosen),
          .variants = {variant.id},
          .traced = true};
}

SimulationRequest SimulationRequest::ladderOf(const Experiment& experiment,
                                              const Parameters& values) {
  SimulationRequest request{experiment.id, values};
  // A student's kernel is compared with these steps, so tensor-core kernels, which differ in
  // precision, are left out.
  for (const Variant& variant : experiment.variants) {
    if (variant.role == Role::Kernel && canTrace(variant) && !variant.tensorCores)
      request.variants << variant.id;
  }
  return request;
}

}  // namespace gpulab
