// The work of `gpulab nvcc`, a drop-in nvcc whose programs run on the simulator.
#pragma once

#include "gpu/programs/build/builder.h"

namespace gpulab::programs {

// Does what nvcc would with these arguments, in the current folder, but for the simulator. Returns
// nothing for a command that makes no object or program, which the real nvcc can be left to run.
// Throws Error.
std::optional<BuildResult> actAsNvcc(const QStringList& tokens, const Toolchain& toolchain,
                                     const Stop& stop);

}  // namespace gpulab::programs
