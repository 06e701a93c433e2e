#pragma once

#include "gpu/experiments/experiment.h"
#include "gpu/simulator/run_log.h"

// Small simulations that explain a result from any device.
namespace gpulab {

namespace debugger {
class Archive;
}

// Whether there are threads of ours to look at.
bool canTrace(const Variant& variant);

// The chosen parameters if they are small, else the like of them at a size that can be drawn.
Parameters tracedSize(const Experiment& experiment, const Variant& variant,
                      const Parameters& chosen);

bool hasSimulatedCauses(const Experiment& experiment);
// The same for counting, where nothing is drawn.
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
  // Of the last variant.
  RunLog log{};
  std::shared_ptr<debugger::Archive> archive{};
};

}  // namespace gpulab
