// Checking a bare kernel against its experiment or exercise.
#pragma once

#include "gpu/run/check.h"

namespace gpulab {

// Whether the check keeps an archive, for the debugger.
enum class Launches { Dropped, Kept };

// Compiles a user's kernel and simulates each of its sizes twice: with -G for the findings, and
// optimised for the counts.
// Throws Error.
Check checkKernel(const KernelFile& file, const Stop& stop = {},
                  Launches launches = Launches::Dropped);

// With its reference's outputs filled in. Throws Error if that kernel has a finding.
Exercise solve(const Exercise& exercise, const Stop& stop = {});

}  // namespace gpulab
