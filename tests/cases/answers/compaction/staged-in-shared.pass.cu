__global__ void compact(const int* in, int* out, int* count, int n) {
  __shared__ int staged[256], size, start;
  const int i = blockIdx.x * 256 + threadIdx.x;
  if (threadIdx.x == 0) size = 0;
  __syncthreads();
  if (i < n && in[i] > 0) staged[atomicAdd(&size, 1)] = in[i];
  __syncthreads();
  if (threadIdx.x == 0) start = atomicAdd(count, size);
  __syncthreads();
  if (threadIdx.x < size) out[start + threadIdx.x] = staged[size - 1 - threadIdx.x];
}
