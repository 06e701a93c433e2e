// The histogram experiment: counting bytes into 256 bins, which teaches atomics and private bins.
#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::histogram {

Experiment experiment();

}  // namespace gpulab::histogram
