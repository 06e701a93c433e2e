#pragma once

#include "gpu/exercises/kernel_file.h"
#include "gpu/simulator/finding.h"

namespace gpulab {

struct CompiledKernel {
  Kernel kernel;
  QList<Finding> errors;  // The compiler's, or a wrong signature.
  int firstHostLine;
};

// With a compute capability, also as machine code for it. Throws Error if NVRTC is missing.
CompiledKernel compileKernel(const KernelFile& file, const Stop& stop, int capability = 0);

// Shows the right one.
Finding wrongSignature(const KernelFile& file);

}  // namespace gpulab
