// Parses the `//! key: value` lines that declare an exercise's sizes, arrays, limits and grading.
#pragma once

#include "gpu/exercises/exercise.h"

namespace gpulab {

// Reads the declarations in `exercise.text` into `exercise` and `task`. Throws Error.
void readDeclarations(Exercise& exercise, CustomTask& task);

// Throws an Error with an example of a valid `key` line. A `line` of 0 means that the declaration
// is missing.
[[noreturn]] void refuseDeclaration(const QString& key, int line = 0);

}  // namespace gpulab
