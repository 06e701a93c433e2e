#pragma once

#include "gpu/exercises/exercise.h"

// The `//!` lines of an exercise.
namespace gpulab {

// Reads those of `exercise.text`. Throws Error.
void readDeclarations(Exercise& exercise, CustomTask& task);

// The error shows how such a line should look. With no line, it says that one is needed.
[[noreturn]] void refuseDeclaration(const QString& key, int line = 0);

}  // namespace gpulab
