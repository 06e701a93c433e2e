// GAP's rule, y[n] = y[n - 55] + y[n - 24], put into itself once: the nearest value that it needs
// is now 48 places back, so 32 lanes can draw at the same time. y is a ring.
constexpr unsigned RING = 512, BURST = RING / 2;

__device__ void extend(unsigned* y, unsigned n) {
  __syncthreads();  // It reads what other lanes wrote in the steps before.
  y[n % RING] = y[(n - 48) % RING] + y[(n - 55) % RING] + y[(n - 79) % RING];
}

// Any later value is a weighted sum of 55 in a row. The weights for a jump of n places are the
// coefficients of t^n modulo t^55 - t^31 - 1.
__device__ void jump(unsigned* y, const unsigned* weights, int lane) {
  extend(y, 96 + lane);
  extend(y, 128 + lane);
  __syncthreads();  // All 160 values are there.
  unsigned ahead[3] = {};
  for (int k = 0; k < 55; ++k)
    for (int i = 0; i < 3; ++i) ahead[i] += weights[k] * y[32 * i + lane + k];
  __syncthreads();  // Everyone has finished before they are overwritten.
  for (int i = 0; i < 3; ++i) y[32 * i + lane] = ahead[i];
}

// A block is one warp. `window` is the first 96 values, and row b of `powers` is t^(2^b).
extern "C" __global__ void draws(const unsigned* window, const unsigned* powers, int share,
                                 int* out, int count, int limit) {
  __shared__ __align__(16) unsigned y[RING];
  const int lane = threadIdx.x, start = blockIdx.x * share;
  for (int i = lane; i < 96; i += 32) y[i] = window[i];
  for (int bit = 0; start >> bit != 0; ++bit)
    if (start >> bit & 1) jump(y, powers + 55 * bit, lane);

  // Thousands of warps write far apart, and memory takes that better in long bursts.
  const int end = min(start + share, count);
  const auto scaled = [limit](unsigned word) { return (int)__umulhi(word << 4, limit); };
  for (int done = start; done < end; done += RING)
#pragma unroll
    for (int burst = 0; burst < RING; burst += BURST) {
#pragma unroll
      for (int i = burst; i < burst + BURST; i += 32) extend(y, i + 96 + lane);
      __syncthreads();  // A lane writes out values that other lanes drew.
      for (int turn = 0; turn < BURST / 128; ++turn) {
        const int i = burst + 128 * turn + 4 * lane;
        const uint4 words = reinterpret_cast<uint4&>(y[i]);
        if (done + i + 4 <= end)
          reinterpret_cast<int4&>(out[done + i]) = {scaled(words.x), scaled(words.y),
                                                    scaled(words.z), scaled(words.w)};
        else
          for (int j = i; done + j < end; ++j) out[done + j] = scaled(y[j]);
      }
    }
}
