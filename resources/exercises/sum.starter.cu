// exercise=sum cover=256 block=256
__global__ void reduce(const int* in, int* total, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) total[0] += in[i];
}
