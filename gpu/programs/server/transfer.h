#pragma once

#include "gpu/programs/server/runtime.h"

namespace gpulab::programs {

// Rows of bytes, in slices. A plain copy is one row.
struct Extent {
  Word width = 0, height = 1, depth = 1;
};
struct Rows {
  Word address = 0, pitch = 0, slicePitch = 0;
};

// These check as CUDA does, do the work, and wait where CUDA would. `stream` is the call's
// argument.
void copy(Runtime& gpu, const Rows& to, const Rows& from, const Extent& extent, int kind,
          Word stream);
void fill(Runtime& gpu, const Rows& to, int value, const Extent& extent, Word stream);

}  // namespace gpulab::programs
