#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::scan {

Experiment experiment();

}  // namespace gpulab::scan
