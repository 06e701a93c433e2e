// Every load moves four floats at once, from global memory and from shared memory.
constexpr int ROWS = 64, COLS = 128, DEPTH = 16;  // One block's share of C, and its step along k.
constexpr int ACROSS = COLS / 8, DOWN = ROWS / 8, THREADS = ACROSS * DOWN;

// A float4 must start on a multiple of 16 bytes, so odd row lengths fall back to single floats.
__device__ float4 load4(const float* matrix, int row, int col, int rows, int cols) {
  if (row >= rows || col >= cols) return {};
  const float* at = matrix + row * cols + col;
  if (cols % 4 == 0) return *reinterpret_cast<const float4*>(at);
  const int rest = cols - col;
  return {at[0], rest > 1 ? at[1] : 0, rest > 2 ? at[2] : 0, rest > 3 ? at[3] : 0};
}

__device__ float4& four(float& first) { return reinterpret_cast<float4&>(first); }

extern "C" __global__ void __launch_bounds__(THREADS, 1)
    matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  // A's tile is stored transposed, so that a thread's rows lie side by side.
  __shared__ __align__(16) float tileA[DEPTH][ROWS + 4];
  __shared__ __align__(16) float tileB[DEPTH][COLS];
  const int x = threadIdx.x % ACROSS, y = threadIdx.x / ACROSS;
  const int top = blockIdx.y * ROWS, left = blockIdx.x * COLS;

  float sum[8][8] = {};
  for (int start = 0; start < k; start += DEPTH) {
    for (int turn = 0; turn < ROWS * DEPTH / THREADS / 4; ++turn) {
      const int at = 4 * (turn * THREADS + threadIdx.x), row = at / DEPTH, col = at % DEPTH;
      const float4 cells = load4(a, top + row, start + col, m, k);
      tileA[col][row] = cells.x, tileA[col + 1][row] = cells.y;
      tileA[col + 2][row] = cells.z, tileA[col + 3][row] = cells.w;
    }
    for (int turn = 0; turn < DEPTH * COLS / THREADS / 4; ++turn) {
      const int at = 4 * (turn * THREADS + threadIdx.x), row = at / COLS, col = at % COLS;
      four(tileB[row][col]) = load4(b, start + row, left + col, k, n);
    }
    __syncthreads();  // Both tiles are full before anyone reads them.

#pragma unroll
    for (int i = 0; i < DEPTH; ++i) {
      __align__(16) float fromA[8], fromB[8];
      for (int r = 0; r < 8; r += 4) four(fromA[r]) = four(tileA[i][4 * y + r * DOWN]);
      for (int s = 0; s < 8; s += 4) four(fromB[s]) = four(tileB[i][4 * x + s * ACROSS]);
      for (int r = 0; r < 8; ++r)
        for (int s = 0; s < 8; ++s) sum[r][s] += fromA[r] * fromB[s];
    }
    __syncthreads();  // Everyone has finished before the tiles are overwritten.
  }

  for (int r = 0; r < 8; ++r)
    for (int s = 0; s < 8; ++s) {
      const int row = top + 4 * (y + r / 4 * DOWN) + r % 4;
      const int col = left + 4 * (x + s / 4 * ACROSS) + s % 4;
      if (row < m && col < n) c[row * n + col] = sum[r][s];
    }
}
