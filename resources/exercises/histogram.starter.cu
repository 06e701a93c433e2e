// exercise=histogram cover=256 block=256
__global__ void histogram(const int* in, int* bins, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) ++bins[in[i]];
}
