#pragma once

#include "gpu/simulator/ptx/scope.h"

namespace gpulab::sim {

// From the numbers that the PTX gives the user's files to those that they have in SourceFiles.
using UserFiles = std::map<Word, int>;

// Reads a function's statements, from its opening brace to its closing one.
void readBody(Tokens& tokens, Scope& scope, Function& function, const UserFiles& files);

}  // namespace gpulab::sim
