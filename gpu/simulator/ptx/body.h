// Parses the body of one PTX function into instructions.
#pragma once

#include "gpu/simulator/ptx/variable_tracker.h"

namespace gpulab::sim {

// Maps the PTX's .file numbers of the user's files to their numbers in SourceFiles.
using UserFiles = std::map<Word, int>;

// Reads a function's statements, from its opening brace to its closing one. The tracker may be
// null.
void readBody(Tokens& tokens, Scope& scope, Function& function, const UserFiles& files,
              VariableTracker* variables);

}  // namespace gpulab::sim
