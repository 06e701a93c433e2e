// A thread loads 16 bytes at once, and takes them apart in its registers.
constexpr int BINS = 256;

extern "C" __global__ void histogram(const unsigned char* bytes, int count, int* bins) {
  __shared__ int own[BINS];
  for (int i = threadIdx.x; i < BINS; i += blockDim.x) own[i] = 0;
  __syncthreads();  // The bins are zero before anyone counts.

  const int me = blockIdx.x * blockDim.x + threadIdx.x, all = gridDim.x * blockDim.x;
  const auto tally = [&](int byte) { atomicAdd(&own[byte], 1); };
  for (int i = me; i < count / 16; i += all) {
    const uint4 sixteen = reinterpret_cast<const uint4*>(bytes)[i];
    const unsigned words[] = {sixteen.x, sixteen.y, sixteen.z, sixteen.w};
#pragma unroll
    for (int j = 0; j < 16; ++j) tally(words[j / 4] >> j % 4 * 8 & 255);
  }
  for (int i = count / 16 * 16 + me; i < count; i += all) tally(bytes[i]);
  __syncthreads();  // Everyone has counted before the bins are read.

  for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x) atomicAdd(&bins[bin], own[bin]);
}
