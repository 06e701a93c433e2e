// Signal handling in the user's program: reporting crashes, and probing whether memory is
// accessible.
#pragma once

#include "gpu/runtime/protocol.h"

namespace gpulab::runtime {

// From now on, a fatal signal tells GPU Lab where the program was before it ends the program.
void catchSignals();

// Whether the range is readable or writable. Touches each page, and recovers from any fault.
bool canAccess(const Range& range, bool writing);

}  // namespace gpulab::runtime
