#pragma once

#include "gpu/exercises/kernel_file.h"
#include "gpu/simulator/finding.h"

namespace gpulab {

struct CompiledKernel {
  Kernel kernel;
  QList<Finding> errors;  // The compiler's, or a wrong signature.
  int firstHostLine;
  compiler::Signature signature{};  // As it was compiled.
};

// Takes the kernel of the wanted name or else the only one that fits, whatever its name. With a
// compute capability, it also makes machine code. Throws Error if NVRTC is missing.
CompiledKernel compileKernel(const KernelFile& file, const compiler::Signature& wanted,
                             const Stop& stop, int capability = 0);

// The same choice among functions. If there is none, a finding says what differs.
std::variant<compiler::Signature, Finding> chooseSolution(
    const QList<compiler::Signature>& candidates, const compiler::Signature& wanted);

// Shows the right one.
Finding wrongSignature(const compiler::Signature& found, const compiler::Signature& wanted);

}  // namespace gpulab
