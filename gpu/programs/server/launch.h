#pragma once

#include "gpu/programs/server/runtime.h"

namespace gpulab::programs {

// `arguments` is the program's array of pointers to them, and `stream` the call's own argument.
void launchKernel(Runtime& gpu, const Modules::Kernel& kernel, const Launch& shape, Word arguments,
                  Word stream);

}  // namespace gpulab::programs
