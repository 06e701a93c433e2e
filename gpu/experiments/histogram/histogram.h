#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::histogram {

Experiment experiment();

}  // namespace gpulab::histogram
