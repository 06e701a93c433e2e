// After the round at distance d, each thread has the sum of the 2d cells that end at its own.
constexpr int THREADS = 256;

extern "C" __global__ void scan(const int* in, int* out, int count) {
  __shared__ int part[THREADS], carried;
  const int me = threadIdx.x;
  if (me == 0) carried = 0;
  __syncthreads();  // The total starts at zero.
  for (int start = 0; start < count; start += THREADS) {
    int sum = start + me < count ? in[start + me] : 0;
    if (me == 0) sum += carried;
    for (int distance = 1; distance < THREADS; distance *= 2) {
      part[me] = sum;
      __syncthreads();  // Every sum is written before a neighbour reads it.
      if (me >= distance) sum += part[me - distance];
      __syncthreads();  // Everyone has read before the sums are overwritten.
    }
    if (start + me < count) out[start + me] = sum;
    if (me == THREADS - 1) carried = sum;
    __syncthreads();  // The total is there before the next cells take it up.
  }
}
