#pragma once

#include "gpu/device/sim/trace.h"
#include "gpu/experiments/experiment.h"

// Small simulations that explain a result from any device.
namespace gpulab {

// Whether there are threads of ours to look at.
bool canTrace(const Variant& variant);

// The chosen parameters if they are small, else the like of them at a size that can be drawn.
Parameters tracedSize(const Experiment& experiment, const Variant& variant,
                      const Parameters& chosen);

struct TraceRequest {
  QString experiment;
  Parameters parameters;
  QString variant{};

  bool operator==(const TraceRequest&) const = default;
};

// Throws Error.
Trace traceKernel(const TraceRequest& request, const Stop& stop);

struct LadderCounts {
  Parameters parameters;
  QMap<QString, Counters> byVariant{};
};

bool hasSimulatedCauses(const Experiment& experiment);
// The same for counting, where nothing is drawn.
Parameters countedSize(const Experiment& experiment, const Parameters& chosen);
LadderCounts countLadder(const Experiment& experiment, const Parameters& values, const Stop& stop);

}  // namespace gpulab
