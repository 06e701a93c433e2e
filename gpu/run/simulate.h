#pragma once

#include "gpu/device/sim/simulated_device.h"
#include "gpu/run/trial.h"

namespace gpulab {

struct Simulation {
  Execution execution;
  Verdict verdict;
  RunLog log;
  bool halted;
};

// Runs a variant once in a fresh simulator and checks its output.
Simulation simulate(Instance& instance, const Variant& variant, const sim::Options& options);

// The same values, unless they take more than this share of what the simulator does in seconds.
// No variants stand for a kernel that is not known.
Parameters sizeThatFits(const Experiment& experiment, const Parameters& values,
                        const std::vector<const Variant*>& variants, double share = 1);
// Throws an Error that names that size, if it is another.
void requireSimulable(const Experiment& experiment, const Parameters& values,
                      const std::vector<const Variant*>& variants, double share = 1);

}  // namespace gpulab
