// Each thread runs GAP's generator from a seed of its own. A warp's lanes write side by side.
constexpr int WARM_UP = 99, DRAWS = 451;  // Together, ten turns of the 55 words.

// Seeds that are neighbours would give streams that are evenly spaced.
__device__ unsigned scramble(unsigned seed) {
  for (int round = 0; round < 3; ++round) {
    seed = seed * 0x9E3779B1 % (1 << 28);
    seed ^= seed >> 14;
  }
  return seed;
}

extern "C" __global__ void draws(int seed, int dropped, int* out, int count, int limit) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned x[55];
  x[0] = scramble(seed + thread);
  for (int i = 1; i < 55; ++i) x[i] = 1664525 * x[i - 1] + 1;

  for (int turn = -WARM_UP; turn < DRAWS; turn += 55) {
#pragma unroll  // Every index becomes a constant, so x can live in registers.
    for (int i = 0; i < 55; ++i) {
      const int p = (i + 1) % 55, draw = turn + i;
      x[p] += x[(p + 31) % 55];
      const int at = (thread / 32 * DRAWS + draw) * 32 + thread % 32 - dropped;
      if (draw >= 0 && at >= 0 && at < count) out[at] = __umulhi(x[p] << 4, limit);
    }
  }
}
