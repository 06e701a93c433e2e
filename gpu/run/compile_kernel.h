// Compiles a user's kernel with NVRTC, and picks the kernel or function that matches the wanted
// signature.
#pragma once

#include "gpu/exercises/kernel_file.h"
#include "gpu/simulator/finding.h"

namespace gpulab {

struct CompiledKernel {
  Kernel kernel;
  QList<Finding> errors;  // Compiler errors, or a WrongSignature finding.
  int firstHostLine;
  compiler::Signature signature{};  // As it was compiled.
};

// Takes the kernel of the wanted name or else the only one that fits, whatever its name. With a
// compute capability, it also makes machine code. Throws Error if NVRTC is missing.
CompiledKernel compileKernel(const KernelFile& file, const compiler::Signature& wanted,
                             const Stop& stop, int capability = 0);

// Picks the candidate with the wanted name, or else the only one that fits. Failing that, returns a
// finding that says what differs.
std::variant<compiler::Signature, Finding> chooseSolution(
    const QList<compiler::Signature>& candidates, const compiler::Signature& wanted);

// A finding that quotes the wanted signature, and says how `found` differs from it.
Finding wrongSignature(const compiler::Signature& found, const compiler::Signature& wanted);

}  // namespace gpulab
