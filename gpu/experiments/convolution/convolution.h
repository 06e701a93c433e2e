#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::convolution {

Experiment experiment();

}  // namespace gpulab::convolution
