// Each block scans its own cells and leaves their total. The host scans the totals with this same
// kernel, and then launches addTotals.
constexpr int THREADS = 256;

extern "C" __global__ void scan(const int* in, int* out, int count, int* totals) {
  __shared__ int part[THREADS];
  const int me = threadIdx.x, i = blockIdx.x * THREADS + me;
  int sum = i < count ? in[i] : 0;
  for (int distance = 1; distance < THREADS; distance *= 2) {
    part[me] = sum;
    __syncthreads();  // Every sum is written before a neighbour reads it.
    if (me >= distance) sum += part[me - distance];
    __syncthreads();  // Everyone has read before the sums are overwritten.
  }
  if (i < count) out[i] = sum;
  if (me == THREADS - 1) totals[blockIdx.x] = sum;
}

extern "C" __global__ void addTotals(int* out, int count, const int* sums) {
  const int i = blockIdx.x * THREADS + threadIdx.x;
  if (blockIdx.x > 0 && i < count) out[i] += sums[blockIdx.x - 1];
}
