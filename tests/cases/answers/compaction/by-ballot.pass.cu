// cover=512 block=512
__global__ void keepPositive(const int* src, int* dst, int* kept, unsigned n) {
  __shared__ int before[16];
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x, lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  const bool keeps = i < n && src[i] > 0;
  const unsigned votes = __ballot_sync(~0u, keeps);
  if (lane == 0) before[warp] = __popc(votes);
  __syncthreads();
  if (threadIdx.x == 0) {
    int total = 0;
    for (int each = 0; each < 16; ++each) total += before[each];
    for (int each = 15, end = atomicAdd(kept, total) + total; each >= 0; --each) before[each] = end -= before[each];
  }
  __syncthreads();
  if (keeps) dst[before[warp] + __popc(votes >> lane) - 1] = src[i];
}
