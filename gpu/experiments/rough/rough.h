#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::rough {

constexpr qint64 largestNumber = 1'000'000'000'000'000'000;

Experiment experiment();

}  // namespace gpulab::rough
