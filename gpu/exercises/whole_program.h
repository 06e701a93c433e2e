#pragma once

#include "gpu/exercises/kernel_file.h"

namespace gpulab {

// The kernel inside a whole program that plain nvcc builds: allocation, copies, the launch, error
// checks and a check of the answer. A file that has a main() is that already. Throws Error.
QString wholeProgram(const KernelFile& file);

}  // namespace gpulab
