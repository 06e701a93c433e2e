// A bit stands for a number that 2, 3 and 5 do not divide, so a word covers 120 numbers. A table
// marks the multiples of a few more primes, and repeats after their product.
struct Table {
  int start, period;  // In words. A tile may be read past the period without wrapping.
};
constexpr int WORDS = 32, TILE_WORDS = 32 * WORDS, TILE_BITS = 32 * TILE_WORDS;  // Of a warp.

__device__ unsigned lowBits(int n) { return n <= 0 ? 0 : n >= 32 ? ~0u : (1u << n) - 1; }

// It uses no shared memory, which leaves all of the L1 cache to the tables.
extern "C" __global__ void rough(const unsigned* patterns, const Table* tables, int tableCount,
                                 long long first, long long end, unsigned long long* total) {
  const int warps = gridDim.x * blockDim.x / 32;
  const int warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32, lane = threadIdx.x % 32;

  unsigned found = 0;
  for (long long tile = first / TILE_BITS + warp; tile * TILE_BITS < end; tile += warps) {
    unsigned struck[WORDS] = {};
    for (int done = 0; done < tableCount; done += 32) {
      // A 64-bit remainder is slow, so each lane works one out, for another table.
      const Table own = tables[min(done + lane, tableCount - 1)];
      const int place = own.start + tile * TILE_WORDS % own.period;
      for (int t = 0; t < min(32, tableCount - done); ++t) {
        const unsigned* pattern = patterns + __shfl_sync(~0u, place, t) + lane;
        for (int w = 0; w < WORDS; ++w) struck[w] |= pattern[w * 32];
      }
    }
    const int from = max(first - tile * TILE_BITS, 0LL),
              to = min(end - tile * TILE_BITS, 1LL * TILE_BITS);
    if (from > 0 || to < TILE_BITS) {
      for (int w = 0; w < WORDS; ++w) {
        const int bit = (w * 32 + lane) * 32;
        struck[w] |= lowBits(from - bit) | ~lowBits(to - bit);  // Outside the range.
      }
    }
    for (int w = 0; w < WORDS; ++w) found += __popc(~struck[w]);
  }
  // So many threads would queue up at one address: each warp adds its share first.
  for (int distance = 16; distance > 0; distance /= 2)
    found += __shfl_xor_sync(~0u, found, distance);
  if (lane == 0) atomicAdd(total, found);
}
