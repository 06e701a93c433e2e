// A thread walks down the rows around its patch. It loads each once, and adds it to every row of
// the patch that it reaches.
constexpr int RADIUS = 2, SIDE = 2 * RADIUS + 1;
constexpr int COLS = 4, ROWS = 8;
__constant__ float filter[SIDE * SIDE];  // The host fills it with cudaMemcpyToSymbol.

// WIDE says that every row starts on a multiple of 16 bytes.
template <bool WIDE>
__device__ void convolvePatch(const float* __restrict__ in, float* __restrict__ out, int width,
                              int height) {
  const int x = (blockIdx.x * blockDim.x + threadIdx.x) * COLS;
  const int top = (blockIdx.y * blockDim.y + threadIdx.y) * ROWS;
  if (x >= width) return;

  float sum[ROWS][COLS] = {};
#pragma unroll
  for (int r = 0; r < ROWS + 2 * RADIUS; ++r) {
    const int y = top + r - RADIUS;
    const bool inside = y >= 0 && y < height;
    const float* from = in + y * width + x;
    const float2 before =
        WIDE && inside && x > 0 ? *reinterpret_cast<const float2*>(from - 2) : float2{};
    const float4 own = WIDE && inside ? *reinterpret_cast<const float4*>(from) : float4{};
    const float2 after = WIDE && inside && x + COLS < width
                             ? *reinterpret_cast<const float2*>(from + COLS)
                             : float2{};
    float row[] = {before.x, before.y, own.x, own.y, own.z, own.w, after.x, after.y};
    for (int i = -RADIUS; i < COLS + RADIUS && !WIDE; ++i)
      if (inside && x + i >= 0 && x + i < width) row[i + RADIUS] = from[i];
#pragma unroll
    for (int v = 0; v < SIDE; ++v)
      if (r - v >= 0 && r - v < ROWS)
        for (int u = 0; u < SIDE; ++u)
          for (int i = 0; i < COLS; ++i) sum[r - v][i] += filter[v * SIDE + u] * row[i + u];
  }

#pragma unroll
  for (int r = 0; r < ROWS; ++r) {
    float* to = out + (top + r) * width + x;
    if (WIDE && top + r < height)
      *reinterpret_cast<float4*>(to) = {sum[r][0], sum[r][1], sum[r][2], sum[r][3]};
    for (int i = 0; i < COLS && !WIDE; ++i)
      if (top + r < height && x + i < width) to[i] = sum[r][i];
  }
}

extern "C" __global__ void convolve(const float* in, float* out, int width, int height) {
  width % 4 == 0 ? convolvePatch<true>(in, out, width, height)
                 : convolvePatch<false>(in, out, width, height);
}
