// exercise=running-sum grid=1 block=8
__global__ void scan(const int* in, int* out) {
  __shared__ int part[8];
  const int i = threadIdx.x;
  part[i] = in[i];
  for (int step = 1; step < 8; step *= 2) {
    __syncthreads();
    if (i >= step) part[i] += part[i - step];
  }
  out[i] = part[i];
}
