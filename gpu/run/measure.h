// Verifies and times one variant, and records the outcome in a Result.
#pragma once

#include "gpu/results/report.h"

namespace gpulab {

struct MeasureTarget {
  Instance& instance;
  Instance* randomTwin;  // See Experiment::randomTwin.
  const Variant& variant;
  Device* device;  // Null for a CPU variant.
};

// Verifies the variant and, only if it is right, times it. Fills in what it learns.
void measure(const MeasureTarget& subject, const TimingBudget& budget, const Stop& stop,
             Result& result);

// Times only the kernels, round-robin, so that changes in clock speed and temperature affect all
// variants alike.
std::vector<Timing> timeInterleaved(Instance& instance, const std::vector<const Variant*>& variants,
                                    Device& device, const TimingBudget& budget, const Stop& stop);

struct Simulation;
// Fills in the answer, the counts and the findings, while the instance still holds that output.
void noteSimulation(const Instance& instance, const Simulation& run, const Stop& stop,
                    Result& result);

}  // namespace gpulab
