#pragma once

#include <vector>

#include "gpu/simulator/ptx/instruction.h"

namespace gpulab::sim {

// Marks the jumps that stand for a `return` statement. A thread that returns before a barrier is
// tolerated by today's GPUs, while one that goes round it is not, and only this tells them apart.
void markReturnStatements(std::vector<Instruction>& code);

// Whether a thread that returned at `exit` did so on its way to `barrier`, and not after it.
bool returnsBefore(const std::vector<Instruction>& code, int exit, int barrier);

}  // namespace gpulab::sim
