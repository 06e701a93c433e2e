// Decides where diverged lanes reconverge, by ranking a function's instructions in control-flow
// order.
#pragma once

#include <vector>

#include "gpu/simulator/ptx/instruction.h"

namespace gpulab::sim {

// Orders the instructions so that lanes which parted meet again as early as they can: a join ranks
// after every way into it, a loop's next turn after its whole body, and its exits after that.
void rankInstructions(std::vector<Instruction>& code);

}  // namespace gpulab::sim
