#pragma once

#include "gpu/simulator/ptx/scope.h"

namespace gpulab::sim {

// Reads a function's statements, from its opening brace to its closing one. `userFile` is the
// number that .loc gives to the user's source.
void readBody(Tokens& tokens, Scope& scope, Function& function, Word userFile);

}  // namespace gpulab::sim
