#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::matmul {

Experiment experiment();

}  // namespace gpulab::matmul
