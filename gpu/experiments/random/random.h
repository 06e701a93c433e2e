#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::random {

Experiment experiment();

}  // namespace gpulab::random
