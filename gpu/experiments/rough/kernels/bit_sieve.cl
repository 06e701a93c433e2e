// A bit stands for a number that 2, 3 and 5 do not divide, so a word covers 120 numbers. A table
// marks the multiples of a few more primes, and repeats after their product.
typedef struct {
  int start, period;  // In words. A tile may be read past the period without wrapping.
} Table;
enum { WORDS = 32, TILE_WORDS = 32 * WORDS, TILE_BITS = 32 * TILE_WORDS };  // Of a warp.

uint lowBits(long n) { return n <= 0 ? 0 : n >= 32 ? ~0u : (1u << n) - 1; }

void addTo(global uint* total, ulong amount);

kernel void rough(global const uint* patterns, global const Table* tables, int tableCount,
                  long first, long end, global uint* total) {
  local uint foundInGroup;
  if (get_local_id(0) == 0) foundInGroup = 0;
  barrier(CLK_LOCAL_MEM_FENCE);  // It is zero before anyone adds to it.

  const int warps = get_global_size(0) / 32;
  const int warp = get_global_id(0) / 32, lane = get_local_id(0) % 32;

  uint found = 0;
  for (long tile = first / TILE_BITS + warp; tile * TILE_BITS < end; tile += warps) {
    uint struck[WORDS] = {0};
    if (tile * TILE_BITS < first || (tile + 1) * TILE_BITS > end) {
      for (int w = 0; w < WORDS; ++w) {
        const long bit = tile * TILE_BITS + (w * 32 + lane) * 32;
        struck[w] = lowBits(first - bit) | ~lowBits(end - bit);  // Outside the range.
      }
    }
    for (int t = 0; t < tableCount; ++t) {
      global const uint* pattern =
          patterns + tables[t].start + tile * TILE_WORDS % tables[t].period;
      for (int w = 0; w < WORDS; ++w) struck[w] |= pattern[w * 32 + lane];
    }
    for (int w = 0; w < WORDS; ++w) found += popcount(~struck[w]);
  }
  // So many work-items would queue up at one address: each group adds its share first.
  atomic_add(&foundInGroup, found);
  barrier(CLK_LOCAL_MEM_FENCE);  // Everyone has added before the sum is read.
  if (get_local_id(0) == 0) addTo(total, foundInGroup);
}

// OpenCL 1.2 has only 32-bit atomics, so the carry is passed on by hand.
void addTo(global uint* total, ulong amount) {
  const uint low = amount, before = atomic_add(&total[0], low);
  const uint high = (amount >> 32) + (before + low < before);
  if (high != 0) atomic_add(&total[1], high);
}
