// The convolution experiment: a 5×5 image filter, which teaches constant memory and halo tiles.
#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::convolution {

Experiment experiment();

}  // namespace gpulab::convolution
