// Prints a parameter sweep in the terminal, and works out its exit status.
#pragma once

#include "app/terminal.h"
#include "gpu/results/sweep.h"

namespace gpulab {

Exit exitFor(const Sweep& sweep);
void printSweep(const Sweep& sweep, bool asJson);

}  // namespace gpulab
