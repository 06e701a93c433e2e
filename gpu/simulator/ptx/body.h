#pragma once

#include "gpu/simulator/ptx/variable_tracker.h"

namespace gpulab::sim {

// From the numbers that the PTX gives the user's files to those that they have in SourceFiles.
using UserFiles = std::map<Word, int>;

// Reads a function's statements, from its opening brace to its closing one. The tracker may be
// null.
void readBody(Tokens& tokens, Scope& scope, Function& function, const UserFiles& files,
              VariableTracker* variables);

}  // namespace gpulab::sim
