// Tells a `return` before a barrier, which today's GPUs tolerate, from a branch that bypasses the
// barrier, which they do not.
#pragma once

#include <vector>

#include "gpu/simulator/ptx/instruction.h"

namespace gpulab::sim {

// Marks the jumps that -G emits for `return` statements.
void markReturnStatements(std::vector<Instruction>& code);

// Whether a thread that returned at `exit` did so on its way to `barrier`, and not after it.
bool returnsBefore(const std::vector<Instruction>& code, int exit, int barrier);

}  // namespace gpulab::sim
