#pragma once

#include "gpu/experiments/experiment.h"

namespace gpulab::workgroup {

Experiment experiment();

}  // namespace gpulab::workgroup
