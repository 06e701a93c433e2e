// The matrix multiply experiment, which teaches data reuse, from three loops up to tensor cores.
#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::matmul {

Experiment experiment();

}  // namespace gpulab::matmul
