// A block counts many bytes in bins of its own, and only then adds those to the result.
constexpr int BINS = 256;

extern "C" __global__ void histogram(const unsigned char* bytes, int count, int* bins) {
  __shared__ int own[BINS];
  for (int i = threadIdx.x; i < BINS; i += blockDim.x) own[i] = 0;
  __syncthreads();  // The bins are zero before anyone counts.

  const int me = blockIdx.x * blockDim.x + threadIdx.x, all = gridDim.x * blockDim.x;
  for (int i = me; i < count; i += all) atomicAdd(&own[bytes[i]], 1);
  __syncthreads();  // Everyone has counted before the bins are read.

  for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x) atomicAdd(&bins[bin], own[bin]);
}
