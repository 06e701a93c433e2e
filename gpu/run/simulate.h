#pragma once

#include "gpu/device/sim/simulated_device.h"
#include "gpu/run/trial.h"

namespace gpulab {

struct Simulation {
  Execution execution;
  Verdict verdict;
  RunLog log;
  bool halted;
  std::shared_ptr<debugger::Archive> archive{};  // If the options asked for it.
};

// Runs a variant once in a fresh simulator and checks its output.
Simulation simulate(Instance& instance, const Variant& variant, const sim::Options& options);

// With only some blocks checked, this much takes the simulator up to a minute for each kernel.
constexpr double mostSimulatorLoad = 160;

// The same values, unless they are more than this load or do not fit the simulator's memory.
// No variants stand for a kernel that is not known.
Parameters sizeThatFits(const Experiment& experiment, const Parameters& values,
                        const std::vector<const Variant*>& variants,
                        double load = mostSimulatorLoad);
// Throws an Error that names that size, if it is another.
void requireSimulable(const Experiment& experiment, const Parameters& values,
                      const std::vector<const Variant*>& variants, double load = mostSimulatorLoad);

}  // namespace gpulab
