// exercise=large-scan
constexpr int THREADS = 256;

__global__ void scanBlocks(const int* in, int* out, int n) {
  __shared__ int part[THREADS];
  const int me = threadIdx.x, i = blockIdx.x * THREADS + me;
  int sum = i < n ? in[i] : 0;
  for (int distance = 1; distance < THREADS; distance *= 2) {
    part[me] = sum;
    __syncthreads();
    if (me >= distance) sum += part[me - distance];
    __syncthreads();
  }
  if (i < n) out[i] = sum;
}

// This runs on the host, and may allocate and launch as it likes.
void scan(const int* in, int* out, int n) {
  scanBlocks<<<(n + THREADS - 1) / THREADS, THREADS>>>(in, out, n);
}
