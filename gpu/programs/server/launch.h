#pragma once

#include "gpu/programs/server/runtime.h"

namespace gpulab::programs {

struct KernelCall {
  const Modules::Kernel& kernel;
  Launch shape;
  Word argumentList = 0;  // The program's array of pointers to them.
  bool cooperative = false;
  std::optional<std::vector<QByteArray>> arguments{};  // If they have been read already.
};

// Fails the call if the program has no such kernel.
Modules::Kernel& kernelOf(Runtime& gpu, Word function);

// `stream` is the call's own argument.
void launchKernel(Runtime& gpu, const KernelCall& call, Word stream);
// The same launch, with the arguments that it has now, as a node of a graph.
GraphNode kernelNode(Runtime& gpu, KernelCall call);

}  // namespace gpulab::programs
