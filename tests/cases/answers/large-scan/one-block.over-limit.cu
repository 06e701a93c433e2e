__device__ int scanBlock(int value, int* total) {
  __shared__ int ofWarp[32];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  for (int d = 1; d < 32; d *= 2) {
    const int other = __shfl_up_sync(~0u, value, d);
    if (lane >= d) value += other;
  }
  __syncthreads();
  if (lane == 31) ofWarp[warp] = value;
  __syncthreads();
  *total = 0;
  for (int each = 0; each < blockDim.x / 32; ++each) {
    *total += ofWarp[each];
    if (each < warp) value += ofWarp[each];
  }
  return value;
}

__global__ void all(const int* in, int* out, int n) {
  for (int first = 0, carried = 0, total; first < n; first += blockDim.x, carried += total) {
    const int i = first + threadIdx.x, sum = scanBlock(i < n ? in[i] : 0, &total);
    if (i < n) out[i] = carried + sum;
  }
}

void scan(const int* in, int* out, int n) { all<<<1, 256>>>(in, out, n); }
