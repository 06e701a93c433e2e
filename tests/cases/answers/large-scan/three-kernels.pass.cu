#include <cstdio>

__device__ int scanBlock(int value, int* total) {
  __shared__ int ofWarp[32];
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  for (int d = 1; d < 32; d *= 2) {
    const int other = __shfl_up_sync(~0u, value, d);
    if (lane >= d) value += other;
  }
  __syncthreads();
  if (lane == 31) ofWarp[warp] = value;
  __syncthreads();
  *total = 0;
  for (int each = 0; each < blockDim.x / 32; ++each) {
    *total += ofWarp[each];
    if (each < warp) value += ofWarp[each];
  }
  return value;
}

__global__ void first(const int* in, int* out, int* sums, size_t n) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  int total;
  const int sum = scanBlock(i < n ? in[i] : 0, &total);
  if (i < n) out[i] = sum;
  if (threadIdx.x == 0) sums[blockIdx.x] = total;
}

__global__ void second(int* sums, int blocks) {
  for (int i = 1; i < blocks; ++i) sums[i] += sums[i - 1];
}

__global__ void third(int* out, const int* sums, size_t n) {
  const size_t i = (blockIdx.x + 1) * blockDim.x + threadIdx.x;
  if (i < n) out[i] += sums[blockIdx.x];
}

void prefixSum(int* input, int* output, size_t length) {
  const int blocks = (length + 255) / 256;
  int* sums;
  cudaMalloc(&sums, blocks * sizeof(int));
  first<<<blocks, 256>>>(input, output, sums, length);
  second<<<1, 1>>>(sums, blocks);
  third<<<blocks, 256>>>(output, sums, length);
  cudaFree(sums);
}

int main() { puts("my own test"); }
