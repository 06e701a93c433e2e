// GAP's rule, y[n] = y[n - 55] + y[n - 24], put into itself once: the nearest value that it needs
// is now 48 places back, so 32 lanes can draw at the same time.
__device__ void extend(unsigned* y, int n) {
  __syncthreads();  // It reads what other lanes wrote in the steps before.
  y[n] = y[n - 48] + y[n - 55] + y[n - 79];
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
  __shared__ unsigned y[160];
  const int lane = threadIdx.x, start = blockIdx.x * share;
  for (int i = lane; i < 96; i += 32) y[i] = window[i];
  for (int bit = 0; start >> bit != 0; ++bit)
    if (start >> bit & 1) jump(y, powers + 55 * bit, lane);
  __syncthreads();  // A lane starts from values that other lanes worked out.

  // From here 24 lanes draw, so the value 24 places back is the lane's own latest. The one 55 back
  // is seven lanes to the left, and a shuffle brings it without any shared memory.
  unsigned oldest = y[lane], middle = y[24 + lane], latest = y[48 + lane];
  const int end = min(start + share, count), left = (lane + 17) % 24;
  for (int done = start; done < end; done += 16 * 24)
#pragma unroll
    for (int turn = 0; turn < 16; ++turn) {
      const int at = done + 24 * turn + lane;
      if (lane < 24 && at < end) out[at] = __umulhi(oldest << 4, limit);
      const unsigned next = latest + __shfl_sync(~0u, lane >= 17 ? oldest : middle, left);
      oldest = middle, middle = latest, latest = next;
    }
}
