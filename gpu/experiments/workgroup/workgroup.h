// The work-group size experiment: summing an array, to show how block size affects occupancy.
#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::workgroup {

Experiment experiment();

}  // namespace gpulab::workgroup
