// Repeats a measurement within a time budget, and summarises the samples by median and quartiles.
#pragma once

#include <functional>
#include <vector>

#include "gpu/stop.h"

namespace gpulab {

// All times are in milliseconds.
struct Timing {
  double median = 0, lowerQuartile = 0, upperQuartile = 0;
  int runs = 0;

  bool operator==(const Timing&) const = default;
};

Timing summarize(std::vector<double> milliseconds);

// When to stop repeating a measurement.
struct TimingBudget {
  double seconds = 0.3;
  double slowSeconds = 1;  // A run this long is not repeated.
  int fewestRuns = 3, mostRuns = 101;

  bool wantsMore(int runs, double spentSeconds) const;
};

// Calls `run` at least once, and then until the budget is spent.
void repeatWithin(const TimingBudget& budget, const Stop& stop, const std::function<void()>& run);

}  // namespace gpulab
