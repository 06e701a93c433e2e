// exercise=count cover=4 block=4
__global__ void count(const int* in, int* total) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (in[i] > 4) total[0] += 1;
}
