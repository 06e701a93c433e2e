#pragma once

// Checking a user's file against its experiment or exercise.

#include "gpu/run/exercises/contender.h"

namespace gpulab {

// Compiles it and simulates each case twice: with -G for the findings, and optimised for the
// counts. Without a key, its exercise is solved first. Throws Error.
Check checkKernel(const KernelFile& file, const Setting& setting = {},
                  const AnswerKey* key = nullptr);

}  // namespace gpulab
