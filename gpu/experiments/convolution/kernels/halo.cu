// A block brings its pixels into shared memory, with a halo of two more on every side.
constexpr int RADIUS = 2, SIDE = 2 * RADIUS + 1;
constexpr int COLS = 32, ROWS = 8;
__constant__ float filter[SIDE * SIDE];  // The host fills it with cudaMemcpyToSymbol.

extern "C" __global__ void convolve(const float* in, float* out, int width, int height) {
  __shared__ float tile[ROWS + 2 * RADIUS][COLS + 2 * RADIUS];
  const int left = blockIdx.x * COLS, top = blockIdx.y * ROWS;
  for (int v = threadIdx.y; v < ROWS + 2 * RADIUS; v += ROWS)
    for (int u = threadIdx.x; u < COLS + 2 * RADIUS; u += COLS) {
      const int row = top + v - RADIUS, col = left + u - RADIUS;
      tile[v][u] = row >= 0 && row < height && col >= 0 && col < width ? in[row * width + col] : 0;
    }
  __syncthreads();  // A thread reads pixels that its neighbours brought in.

  const int x = left + threadIdx.x, y = top + threadIdx.y;
  if (x >= width || y >= height) return;

  float sum = 0;
  for (int v = 0; v < SIDE; ++v)
    for (int u = 0; u < SIDE; ++u)
      sum += filter[v * SIDE + u] * tile[threadIdx.y + v][threadIdx.x + u];
  out[y * width + x] = sum;
}
