// Each group adds its items in shared memory, which the host sizes at launch.
// `count` and `talk` only go in. Whatever is to come back needs a buffer.
#include <stdio.h>

extern "C" __global__ void sum(const int* items, int count, unsigned long long* total,
                               int* groupSize, int talk) {
  extern __shared__ unsigned part[];
  const int me = threadIdx.x, at = blockIdx.x * blockDim.x + me;
  part[me] = items[at];  // The size divides the count, so every thread has an item.

  for (int left = blockDim.x; left > 1; left = (left + 1) / 2) {
    __syncthreads();  // The last round's sums are written before they are read.
    if (me < left / 2) part[me] += part[left - 1 - me];
  }
  if (me == 0) atomicAdd(total, part[0]);

  if (at == 0) *groupSize = blockDim.x;
  if (at == 0 && talk) printf("count = %d, blockDim.x = %d\n", count, blockDim.x);
}
