extern "C" __global__ void kernel(const int* in) {
  __shared__ int part[8];
  const int i = threadIdx.x;
  part[i] = in[i];
  for (int step = 1; step < 8; step *= 2) {
    __syncthreads();
    const int before = i >= step ? part[i - step] : 0;
    __syncthreads();
    if (i >= step) part[i] += before;
  }
}
