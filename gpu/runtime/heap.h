// Tracks the sizes of the program's heap blocks, so that a copy past a host array can be reported.
#pragma once

#include "gpu/runtime/protocol.h"

namespace gpulab::runtime {

// How many bytes of a block from malloc or new lie from this address on. 0 if it is in none.
Word heapRoomAt(Word address);

}  // namespace gpulab::runtime
