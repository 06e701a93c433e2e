// GAP's rule, y[n] = y[n - 55] + y[n - 24], put into itself once: the nearest value that it needs
// is now 48 places back, so 32 lanes can draw at the same time. y is a ring of 256 words.
__device__ void extend(unsigned* y, int n) {
  __syncthreads();  // It reads what other lanes wrote in the steps before.
  y[n & 255] = y[(n - 48) & 255] + y[(n - 55) & 255] + y[(n - 79) & 255];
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
  __shared__ unsigned y[256];
  const int lane = threadIdx.x, start = blockIdx.x * share;
  for (int i = lane; i < 96; i += 32) y[i] = window[i];
  for (int bit = 0; start >> bit != 0; ++bit)
    if (start >> bit & 1) jump(y, powers + 55 * bit, lane);

  const int length = min(share, count - start);
  for (int done = 0; done < length; done += 32) {
    const int n = done + lane;
    extend(y, n + 96);
    if (n < length) out[start + n] = __umulhi(y[n & 255] << 4, limit);
  }
}
