#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::transpose {

Experiment experiment();

}  // namespace gpulab::transpose
