// The prefix sum (inclusive scan) experiment, which teaches how blocks cooperate.
#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::scan {

Experiment experiment();

}  // namespace gpulab::scan
