// Runs a program's kernel launch on the simulator, and reports its findings and errors.
#pragma once

#include "gpu/programs/server/runtime.h"

namespace gpulab::programs {

struct KernelCall {
  const Modules::Kernel& kernel;
  Launch shape;
  Word argumentList = 0;  // The address of the program's array of pointers to the arguments.
  bool cooperative = false;
  std::optional<std::vector<QByteArray>> arguments{};  // If they have been read already.
};

// Fails the call if the program has no such kernel.
Modules::Kernel& kernelOf(Runtime& gpu, Word function);

// `stream` is the handle as the program passed it, so it may be 0.
void launchKernel(Runtime& gpu, const KernelCall& call, Word stream);
// The same launch, with the arguments that it has now, as a node of a graph.
GraphNode kernelNode(Runtime& gpu, KernelCall call);

}  // namespace gpulab::programs
