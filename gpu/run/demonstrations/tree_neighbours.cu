extern "C" __global__ void kernel(const int* in) {
  __shared__ int part[16];
  const int i = threadIdx.x;
  part[i] = in[i];
  for (int step = 1; step < 16; step *= 2) {
    __syncthreads();
    if (i % (2 * step) == 0) part[i] += part[i + step];
  }
}
