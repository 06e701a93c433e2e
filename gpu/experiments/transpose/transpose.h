// The matrix transpose experiment, which teaches coalescing and shared-memory bank conflicts.
#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::transpose {

Experiment experiment();

}  // namespace gpulab::transpose
