// Each bin has 32 copies side by side, one in each bank, and a lane counts only in its own.
constexpr int BINS = 256, COPIES = 32;

extern "C" __global__ void histogram(const unsigned char* bytes, int count, int* bins) {
  __shared__ int own[BINS * COPIES];
  for (int i = threadIdx.x; i < BINS * COPIES; i += blockDim.x) own[i] = 0;
  __syncthreads();  // The bins are zero before anyone counts.

  const int me = blockIdx.x * blockDim.x + threadIdx.x, all = gridDim.x * blockDim.x;
  const auto tally = [&](int byte) { atomicAdd(&own[byte * COPIES + threadIdx.x % COPIES], 1); };
  for (int i = me; i < count / 16; i += all) {
    const uint4 sixteen = reinterpret_cast<const uint4*>(bytes)[i];
    const unsigned words[] = {sixteen.x, sixteen.y, sixteen.z, sixteen.w};
#pragma unroll
    for (int j = 0; j < 16; ++j) tally(words[j / 4] >> j % 4 * 8 & 255);
  }
  for (int i = count / 16 * 16 + me; i < count; i += all) tally(bytes[i]);
  __syncthreads();  // Everyone has counted before the bins are read.

  for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x) {
    int sum = 0;
    for (int i = 0; i < COPIES; ++i)
      sum += own[bin * COPIES + (bin + i) % COPIES];  // Each in another bank.
    atomicAdd(&bins[bin], sum);
  }
}
