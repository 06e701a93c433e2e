// The random numbers experiment: ways to run a serial generator in parallel.
#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::random {

Experiment experiment();

}  // namespace gpulab::random
