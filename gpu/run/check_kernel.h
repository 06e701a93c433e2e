// Checks a user's file in the simulator, against its experiment or exercise.
#pragma once

#include "gpu/run/exercises/compiled_answer.h"

namespace gpulab {

// Compiles the file and simulates each case twice: with -G for the findings, and optimised for the
// counts. Without a `key`, the exercise's reference is run first to make one. Throws Error.
Check checkKernel(const KernelFile& file, const AttemptOptions& setting = {},
                  const AnswerKey* key = nullptr);

}  // namespace gpulab
