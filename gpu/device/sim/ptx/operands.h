#pragma once

#include "gpu/device/sim/ptx/labels.h"
#include "gpu/device/sim/ptx/statement.h"

namespace gpulab::sim {

// Fills the statement's groups, and stops at the semicolon.
void readOperands(Tokens& tokens, Labels& labels, Statement& statement);

}  // namespace gpulab::sim
