// GAP's rule, y[n] = y[n - 55] + y[n - 24], put into itself once: the nearest value that it needs
// is now 48 places back, so 32 lanes can draw at the same time. y is a ring of 256 words.
void extend(local uint* y, int n) {
  barrier(CLK_LOCAL_MEM_FENCE);  // It reads what other lanes wrote in the steps before.
  y[n & 255] = y[(n - 48) & 255] + y[(n - 55) & 255] + y[(n - 79) & 255];
}

// Any later value is a weighted sum of 55 in a row. The weights for a jump of n places are the
// coefficients of t^n modulo t^55 - t^31 - 1.
void jump(local uint* y, global const uint* weights, int lane) {
  extend(y, 96 + lane);
  extend(y, 128 + lane);
  barrier(CLK_LOCAL_MEM_FENCE);  // All 160 values are there.
  uint ahead[3] = {0};
  for (int k = 0; k < 55; ++k)
    for (int i = 0; i < 3; ++i) ahead[i] += weights[k] * y[32 * i + lane + k];
  barrier(CLK_LOCAL_MEM_FENCE);  // Everyone has finished before they are overwritten.
  for (int i = 0; i < 3; ++i) y[32 * i + lane] = ahead[i];
}

// A group has 32 lanes. `window` is the first 96 values, and row b of `powers` is t^(2^b).
kernel void draws(global const uint* window, global const uint* powers, int share, global int* out,
                  int count, int limit) {
  local uint y[256];
  const int lane = get_local_id(0), start = get_group_id(0) * share;
  for (int i = lane; i < 96; i += 32) y[i] = window[i];
  for (int bit = 0; start >> bit != 0; ++bit)
    if (start >> bit & 1) jump(y, powers + 55 * bit, lane);

  const int length = min(share, count - start);
  for (int done = 0; done < length; done += 32) {
    const int n = done + lane;
    extend(y, n + 96);
    if (n < length) out[start + n] = mul_hi(y[n & 255] << 4, (uint)limit);
  }
}
