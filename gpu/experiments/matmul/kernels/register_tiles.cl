// Each work-item computes 8 x 8 cells in registers: 16 reads of local memory feed 64 multiply-adds.
enum { ROWS = 64, COLS = 128, DEPTH = 16 };  // One group's share of C, and its step along k.
enum { ACROSS = COLS / 8, DOWN = ROWS / 8, THREADS = ACROSS * DOWN };

float load(global const float* matrix, int row, int col, int rows, int cols) {
  return row < rows && col < cols ? matrix[row * cols + col] : 0;
}

kernel void matmul(global const float* a, global const float* b, global float* c, int m, int n,
                   int k) {
  local float tileA[ROWS][DEPTH + 1];  // The spare column keeps rows in different banks.
  local float tileB[DEPTH][COLS];
  const int x = get_local_id(0) % ACROSS, y = get_local_id(0) / ACROSS;
  const int top = get_group_id(1) * ROWS, left = get_group_id(0) * COLS;

  float sum[8][8] = {{0}};
  for (int start = 0; start < k; start += DEPTH) {
    for (int turn = 0; turn < ROWS * DEPTH / THREADS; ++turn) {
      const int at = turn * THREADS + get_local_id(0), row = at / DEPTH, col = at % DEPTH;
      tileA[row][col] = load(a, top + row, start + col, m, k);
    }
    for (int turn = 0; turn < DEPTH * COLS / THREADS; ++turn) {
      const int at = turn * THREADS + get_local_id(0), row = at / COLS, col = at % COLS;
      tileB[row][col] = load(b, start + row, left + col, k, n);
    }
    barrier(CLK_LOCAL_MEM_FENCE);  // Both tiles are full before anyone reads them.

    for (int i = 0; i < DEPTH; ++i) {
      float fromA[8], fromB[8];
      for (int r = 0; r < 8; ++r) fromA[r] = tileA[y + r * DOWN][i];
      for (int s = 0; s < 8; ++s) fromB[s] = tileB[i][x + s * ACROSS];
      for (int r = 0; r < 8; ++r)
        for (int s = 0; s < 8; ++s) sum[r][s] += fromA[r] * fromB[s];
    }
    barrier(CLK_LOCAL_MEM_FENCE);  // Everyone has finished before the tiles are overwritten.
  }

  for (int r = 0; r < 8; ++r)
    for (int s = 0; s < 8; ++s) {
      const int row = top + y + r * DOWN, col = left + x + s * ACROSS;
      if (row < m && col < n) c[row * n + col] = sum[r][s];
    }
}
