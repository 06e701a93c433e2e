extern "C" __global__ void kernel(const int* in) {
  __shared__ int part[16];
  const int i = threadIdx.x;
  part[i] = in[i];
  for (int half = 8; half > 0; half /= 2) {
    __syncthreads();
    if (i < half) part[i] += part[i + half];
  }
}
