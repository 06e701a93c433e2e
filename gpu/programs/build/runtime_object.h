// Links gpu/runtime, our replacement for libcudart, into each compiled object.
#pragma once

#include "gpu/programs/build/build_directory.h"

namespace gpulab::programs {

// File names in a unit's folder: the object that nvcc compiled, and its kernels' optimised PTX.
constexpr auto compiledObject = "compiled.o", optimisedPtx = "optimised.ptx";

// Joins the unit's object, if it has one, with the stand-in for libcudart. The result needs no
// library of CUDA's, so any linker can finish the program.
// It refers to each of the `wanted` symbols, so that the linker takes them from their archives.
ToolOutcome addRuntime(const BuildDirectory& buildDirectory, const QString& unit,
                       const QString& output, const QStringList& wanted = {});

}  // namespace gpulab::programs
