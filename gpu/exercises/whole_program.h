// Wraps a user's kernel in a stand-alone program that plain nvcc can build.
#pragma once

#include "gpu/exercises/kernel_file.h"

namespace gpulab {

// Adds a main() with allocation, copies, the launch, error checks and a check of the answer. A file
// that already has a main() is returned unchanged. Throws Error.
QString wholeProgram(const KernelFile& file);

}  // namespace gpulab
