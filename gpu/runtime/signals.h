#pragma once

#include "gpu/runtime/protocol.h"

namespace gpulab::runtime {

// From now on, a fatal signal tells GPU Lab where the program was before it ends the program.
void catchSignals();

// Tries each page, and survives the fault.
bool canAccess(const Range& range, bool writing);

}  // namespace gpulab::runtime
