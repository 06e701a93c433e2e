// The rough numbers experiment: counting the integers in a range that have no small prime factor.
// It shows when a GPU loses to a better algorithm.
#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::rough {

constexpr qint64 largestNumber = 1'000'000'000'000'000'000;

Experiment experiment();

}  // namespace gpulab::rough
