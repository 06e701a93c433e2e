// Helpers for cudaArray_t, which is simulated as an ordinary allocation with its rows one after
// another. The allocation's address serves as the handle.
#pragma once

#include "gpu/programs/server/transfer.h"

namespace gpulab::programs {

// These fail the call for a bad handle or format.
const Runtime::CudaArray& cudaArrayOf(Runtime& gpu, Word handle);
sim::Texture texelsOf(const cudaChannelFormatDesc& format);

// The corner's x and the extent's width are in bytes.
Rows rowsInArray(Runtime& gpu, Word handle, const cudaPos& corner, const Extent& extent);
Rows rowsOf(const cudaPitchedPtr& box, const cudaPos& corner = {});

struct BoxCopy {
  Rows to, from;
  Extent extent;
  int kind;
};
// From the program's cudaMemcpy3DParms, either end of which may be an array.
BoxCopy boxCopyAt(Runtime& gpu, Word parameters);

}  // namespace gpulab::programs
