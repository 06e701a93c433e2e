#pragma once

#include "app/terminal.h"
#include "gpu/run/sweep.h"

namespace gpulab {

Exit exitFor(const Sweep& sweep);
void printSweep(const Sweep& sweep, bool asJson);

}  // namespace gpulab
