// Parses the operands of one PTX instruction: registers, constants, addresses, vectors and labels.
#pragma once

#include "gpu/simulator/ptx/labels.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {

// Fills the statement's groups, and stops at the semicolon.
void readOperands(Tokens& tokens, Labels& labels, Statement& statement);

}  // namespace gpulab::sim
