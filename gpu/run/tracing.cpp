#include "gpu/run/tracing.h"

#include "gpu/run/obstacle.h"
#include "gpu/run/simulate.h"

namespace gpulab {
namespace {

// A side keeps its remainder by 8, so that rows still start at the same places in a sector.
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
  return (variant.role == Role::Kernel || variant.role == Role::Mistake) && !variant.tensorCores &&
         !variant.onlyOpenCl();
}

Parameters tracedSize(const Experiment& experiment, const Variant& variant,
                      const Parameters& chosen) {
  constexpr int largestDrawn = 64;
  return shrunk(chosen, variant.traceAt.isEmpty() ? experiment.traceAt : variant.traceAt,
                largestDrawn);
}

Trace traceKernel(const TraceRequest& request, const Stop& stop) {
  Trace trace;

  const Experiment& experiment = experimentNamed(request.experiment);
  const Variant& variant = experiment.variant(request.variant);
  requireGroupsFit(experiment.demand(request.parameters, {&variant}), sim::describe());
  simulate(*experiment.prepare(request.parameters, stop), variant, {.stop = stop, .trace = &trace});
  return trace;
}

bool hasSimulatedCauses(const Experiment& experiment) {
  return std::ranges::any_of(experiment.variants,
                             [](const Variant& each) { return each.metric > Metric::Launch; });
}

Parameters countedSize(const Experiment& experiment, const Parameters& chosen) {
  return shrunk(chosen, experiment.countAt, 0);
}

LadderCounts countLadder(const Experiment& experiment, const Parameters& values, const Stop& stop) {
  LadderCounts counts{values};
  const std::unique_ptr<Instance> instance = experiment.prepare(counts.parameters, stop);
  for (const Variant& variant : experiment.variants) {
    if (variant.role == Role::Kernel && canTrace(variant))
      counts.byVariant[variant.id] = simulate(*instance, variant, {.stop = stop}).profile.total;
  }
  return counts;
}

}  // namespace gpulab
