// exercise=tree grid=1 block=8
__global__ void sum(const int* in, int* total) {
  __shared__ int part[8];
  const int i = threadIdx.x;
  part[i] = in[i];
  __syncthreads();
  if (i < 4) part[i] += part[i + 4];
  if (i == 0) total[0] = part[0];
}
