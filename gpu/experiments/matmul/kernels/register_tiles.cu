// Each thread computes 8 x 8 cells in registers: 16 reads of shared memory feed 64 multiply-adds.
constexpr int ROWS = 64, COLS = 128, DEPTH = 16;  // One block's share of C, and its step along k.
constexpr int ACROSS = COLS / 8, DOWN = ROWS / 8, THREADS = ACROSS * DOWN;

__device__ float load(const float* matrix, int row, int col, int rows, int cols) {
  return row < rows && col < cols ? matrix[row * cols + col] : 0;
}

extern "C" __global__ void __launch_bounds__(THREADS, 1)
    matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float tileA[ROWS][DEPTH + 1];  // The spare column keeps rows in different banks.
  __shared__ float tileB[DEPTH][COLS];
  const int x = threadIdx.x % ACROSS, y = threadIdx.x / ACROSS;
  const int top = blockIdx.y * ROWS, left = blockIdx.x * COLS;

  float sum[8][8] = {};
  for (int start = 0; start < k; start += DEPTH) {
    for (int turn = 0; turn < ROWS * DEPTH / THREADS; ++turn) {
      const int at = turn * THREADS + threadIdx.x, row = at / DEPTH, col = at % DEPTH;
      tileA[row][col] = load(a, top + row, start + col, m, k);
    }
    for (int turn = 0; turn < DEPTH * COLS / THREADS; ++turn) {
      const int at = turn * THREADS + threadIdx.x, row = at / COLS, col = at % COLS;
      tileB[row][col] = load(b, start + row, left + col, k, n);
    }
    __syncthreads();  // Both tiles are full before anyone reads them.

    for (int i = 0; i < DEPTH; ++i) {
      float fromA[8], fromB[8];
      for (int r = 0; r < 8; ++r) fromA[r] = tileA[y + r * DOWN][i];
      for (int s = 0; s < 8; ++s) fromB[s] = tileB[i][x + s * ACROSS];
      for (int r = 0; r < 8; ++r)
        for (int s = 0; s < 8; ++s) sum[r][s] += fromA[r] * fromB[s];
    }
    __syncthreads();  // Everyone has finished before the tiles are overwritten.
  }

  for (int r = 0; r < 8; ++r)
    for (int s = 0; s < 8; ++s) {
      const int row = top + y + r * DOWN, col = left + x + s * ACROSS;
      if (row < m && col < n) c[row * n + col] = sum[r][s];
    }
}
