__global__ void sum(const int* in, int* total, int n) {
  __shared__ int part[256];
  const int i = blockIdx.x * 256 + threadIdx.x;
  part[threadIdx.x] = i < n ? in[i] : 0;
  __syncthreads();
  if (threadIdx.x > 0) return;
  int sum = 0;
  for (int k = 0; k < blockDim.x; ++k) sum += part[k];
  atomicAdd(total, sum);
}
