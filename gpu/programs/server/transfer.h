// The checked copy and fill behind every form of cudaMemcpy and cudaMemset.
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

// What a memset repeats. Only a graph's can be wider than a byte.
struct Pattern {
  int value = 0, bytes = 1;
};

// These check as CUDA does, do the work, and wait where CUDA would. `stream` is the call's
// argument.
void copy(Runtime& gpu, const Rows& to, const Rows& from, const Extent& extent, int kind,
          Word stream);
void fill(Runtime& gpu, const Rows& to, Pattern pattern, const Extent& extent, Word stream);

// The same work as nodes of a graph.
GraphNode copyNode(const Rows& to, const Rows& from, const Extent& extent, int kind);
GraphNode fillNode(const Rows& to, Pattern pattern, const Extent& extent);

// Fails the call unless the rows lie within one allocation.
Allocation& allocationHolding(Runtime& gpu, const Rows& rows, const Extent& extent,
                              const char* argument);

}  // namespace gpulab::programs
