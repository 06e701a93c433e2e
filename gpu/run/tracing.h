// Requests for small simulations, whose traces and counters explain a result from any device.
#pragma once

#include "gpu/experiments/experiment.h"
#include "gpu/problem.h"
#include "gpu/simulator/run_log.h"

namespace gpulab {

namespace debugger {
class Archive;
}

// Whether the variant is one of our own kernels, and the simulator can run it.
bool canTrace(const Variant& variant);

// The chosen parameters, with each large dimension shrunk to a size that can be drawn.
Parameters tracedSize(const Experiment& experiment, const Variant& variant,
                      const Parameters& chosen);

bool hasSimulatedMetrics(const Experiment& experiment);
// Like tracedSize(), but shrunk to Experiment::countAt, since counting draws nothing.
Parameters countedSize(const Experiment& experiment, const Parameters& chosen);

struct SimulationRequest {
  QString experiment;
  Parameters parameters;
  QStringList variants{};
  bool traced = false;  // Keeps the launches of the last variant, for the debugger.

  static SimulationRequest traceOf(const Experiment& experiment, const Variant& variant,
                                   const Parameters& chosen);
  // Every kernel of the ladder that the simulator can run.
  static SimulationRequest ladderOf(const Experiment& experiment, const Parameters& values);

  bool operator==(const SimulationRequest&) const = default;
};

struct SimulationResult {
  Parameters parameters{};
  std::optional<Problem> problem{};  // Why it could not be simulated.
  QMap<QString, Counters> byVariant{};
  // The log and launches of the last variant.
  RunLog log{};
  std::shared_ptr<debugger::Archive> archive{};
};

}  // namespace gpulab
