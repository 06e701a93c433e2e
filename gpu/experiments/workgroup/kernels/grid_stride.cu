// The grid only fills the chip. Each thread adds many items in a register, four at a time.
extern "C" __global__ void sum(const int* items, int count, unsigned long long* total) {
  extern __shared__ unsigned long long part[];
  const int me = threadIdx.x, at = blockIdx.x * blockDim.x + me;
  const int threads = gridDim.x * blockDim.x;

  unsigned long long own = 0;
#pragma unroll 4  // Several loads are in flight at once.
  for (int i = at; i < count / 4; i += threads) {
    const int4 four = reinterpret_cast<const int4*>(items)[i];
    own += four.x + four.y + four.z + four.w;
  }
  for (int i = count / 4 * 4 + at; i < count; i += threads) own += items[i];
  part[me] = own;

  for (int left = blockDim.x; left > 1; left = (left + 1) / 2) {
    __syncthreads();  // The last round's sums are written before they are read.
    if (me < left / 2) part[me] += part[left - 1 - me];
  }
  if (me == 0) atomicAdd(total, part[0]);
}
