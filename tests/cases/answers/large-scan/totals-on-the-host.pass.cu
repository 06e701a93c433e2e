#include <numeric>
#include <vector>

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

__global__ void blockSums(const int* in, int* sums, int n) {
  const int i = blockIdx.x * 128 + threadIdx.x;
  int total;
  scanBlock(i < n ? in[i] : 0, &total);
  if (threadIdx.x == 0) sums[blockIdx.x] = total;
}

__global__ void finish(const int* in, int* out, const int* sums, int n) {
  const int i = blockIdx.x * 128 + threadIdx.x;
  int total;
  const int sum = scanBlock(i < n ? in[i] : 0, &total);
  if (i < n) out[i] = sum + sums[blockIdx.x] - total;
}

void scan(const int* in, int* out, int n) {
  std::vector<int> sums((n + 127) / 128);
  const size_t bytes = sums.size() * sizeof(int);
  int* onGpu;
  cudaMalloc(&onGpu, bytes);
  blockSums<<<sums.size(), 128>>>(in, onGpu, n);
  cudaMemcpy(sums.data(), onGpu, bytes, cudaMemcpyDeviceToHost);
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  cudaMemcpy(onGpu, sums.data(), bytes, cudaMemcpyHostToDevice);
  finish<<<sums.size(), 128>>>(in, out, onGpu, n);
  cudaFree(onGpu);
}
