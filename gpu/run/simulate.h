// Runs one variant of an experiment in the simulator, and finds sizes that are small enough for it.
#pragma once

#include "gpu/device/sim/simulated_device.h"
#include "gpu/run/trial.h"

namespace gpulab {

struct Simulation {
  Execution execution;
  Verdict verdict;
  RunLog log;
  bool halted;
  std::shared_ptr<debugger::Archive> archive{};  // Set if the options have keepsLaunches.
};

// Runs a variant once in a fresh simulator and checks its output.
Simulation simulate(Instance& instance, const Variant& variant, const sim::Options& options);

// The largest Demand::simulatorLoad that we accept. With only a sample of blocks checked, it takes
// up to a minute for each kernel.
constexpr double mostSimulatorLoad = 160;

// Returns `values`, shrunk if necessary to fit `load` and the simulator's memory. Pass no variants
// for an unknown kernel, such as a user's.
Parameters sizeThatFits(const Experiment& experiment, const Parameters& values,
                        const std::vector<const Variant*>& variants,
                        double load = mostSimulatorLoad);
// If `values` are too large to simulate, throws an Error that suggests sizeThatFits().
void requireSimulable(const Experiment& experiment, const Parameters& values,
                      const std::vector<const Variant*>& variants, double load = mostSimulatorLoad);

}  // namespace gpulab
