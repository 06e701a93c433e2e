// A bit stands for a number that 2, 3 and 5 do not divide, so a word covers 120 numbers. A table
// marks the multiples of a few more primes, and repeats after their product.
struct Table {
  int start, period;  // In words. A tile may be read past the period without wrapping.
};
constexpr int WORDS = 32, TILE_WORDS = 32 * WORDS, TILE_BITS = 32 * TILE_WORDS;  // Of a warp.

__device__ unsigned lowBits(long long n) { return n <= 0 ? 0 : n >= 32 ? ~0u : (1u << n) - 1; }

extern "C" __global__ void rough(const unsigned* patterns, const Table* tables, int tableCount,
                                 long long first, long long end, unsigned long long* total) {
  __shared__ unsigned foundInBlock;
  if (threadIdx.x == 0) foundInBlock = 0;
  __syncthreads();  // It is zero before anyone adds to it.

  const int warps = gridDim.x * blockDim.x / 32;
  const int warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32;

  unsigned found = 0;
  for (long long tile = first / TILE_BITS + warp; tile * TILE_BITS < end; tile += warps) {
    unsigned struck[WORDS] = {};
    if (tile * TILE_BITS < first || (tile + 1) * TILE_BITS > end) {
      for (int w = 0; w < WORDS; ++w) {
        const long long bit = tile * TILE_BITS + (w * 32 + lane) * 32;
        struck[w] = lowBits(first - bit) | ~lowBits(end - bit);  // Outside the range.
      }
    }
    for (int t = 0; t < tableCount; ++t) {
      const unsigned* pattern = patterns + tables[t].start + tile * TILE_WORDS % tables[t].period;
      for (int w = 0; w < WORDS; ++w) struck[w] |= pattern[w * 32 + lane];
    }
    for (int w = 0; w < WORDS; ++w) found += __popc(~struck[w]);
  }
  // So many threads would queue up at one address: each block adds its share first.
  atomicAdd(&foundInBlock, found);
  __syncthreads();  // Everyone has added before the sum is read.
  if (threadIdx.x == 0) atomicAdd(total, foundInBlock);
}
