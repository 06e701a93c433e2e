#pragma once

#include "gpu/device/sim/simulator.h"
#include "gpu/run/trial.h"

namespace gpulab {

struct Simulation {
  Execution execution;
  Verdict verdict;
  Profile profile;
  bool halted;
};

// Runs a variant once in a fresh simulator and checks its output. `work` takes the place of the
// variant's own launch.
Simulation simulate(Instance& instance, const Variant& variant, const sim::Options& options,
                    const Trial::Work& work = {});

// Throws an Error that names a size which fits, unless the instance takes at most this share of
// what the simulator does in a few seconds.
void requireSimulable(const Experiment& experiment, const Parameters& values, double share = 1);

}  // namespace gpulab
