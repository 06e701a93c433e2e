// Two sets of tiles: while the block multiplies one, the next is on its way from global memory.
constexpr int ROWS = 64, COLS = 128, DEPTH = 16;  // One block's share of C, and its step along k.
constexpr int ACROSS = COLS / 8, DOWN = ROWS / 8, THREADS = ACROSS * DOWN;
constexpr int TURNS_A = ROWS * DEPTH / THREADS / 4, TURNS_B = DEPTH * COLS / THREADS / 4;

// A float4 must start on a multiple of 16 bytes, so odd row lengths fall back to single floats.
__device__ float4 load4(const float* matrix, int row, int col, int rows, int cols, bool inside) {
  const float* at = matrix + row * cols + col;
  if (inside) return *reinterpret_cast<const float4*>(at);
  const int rest = row < rows ? cols - col : 0;
  return {rest > 0 ? at[0] : 0, rest > 1 ? at[1] : 0, rest > 2 ? at[2] : 0, rest > 3 ? at[3] : 0};
}

__device__ float4& four(float& first) { return reinterpret_cast<float4&>(first); }

extern "C" __global__ void __launch_bounds__(THREADS, 1)
    matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  // A's tile is stored transposed, so that a thread's rows lie side by side.
  __shared__ __align__(16) float tileA[2][DEPTH][ROWS + 4];
  __shared__ __align__(16) float tileB[2][DEPTH][COLS];
  const int x = threadIdx.x % ACROSS, y = threadIdx.x / ACROSS;
  const int top = blockIdx.y * ROWS, left = blockIdx.x * COLS;
  const bool aligned = k % 4 == 0 && n % 4 == 0 && top + ROWS <= m && left + COLS <= n;

  float4 nextA[TURNS_A], nextB[TURNS_B];
  const auto fetch = [&](int start, bool inside) {
    for (int turn = 0; turn < TURNS_A; ++turn) {
      const int at = 4 * (turn * THREADS + threadIdx.x), row = at / DEPTH, col = at % DEPTH;
      nextA[turn] = load4(a, top + row, start + col, m, k, inside);
    }
    for (int turn = 0; turn < TURNS_B; ++turn) {
      const int at = 4 * (turn * THREADS + threadIdx.x), row = at / COLS, col = at % COLS;
      nextB[turn] = load4(b, start + row, left + col, k, n, inside);
    }
  };
  const auto store = [&](int set) {
    for (int turn = 0; turn < TURNS_A; ++turn) {
      const int at = 4 * (turn * THREADS + threadIdx.x), row = at / DEPTH, col = at % DEPTH;
      tileA[set][col][row] = nextA[turn].x, tileA[set][col + 1][row] = nextA[turn].y;
      tileA[set][col + 2][row] = nextA[turn].z, tileA[set][col + 3][row] = nextA[turn].w;
    }
    for (int turn = 0; turn < TURNS_B; ++turn) {
      const int at = 4 * (turn * THREADS + threadIdx.x), row = at / COLS, col = at % COLS;
      four(tileB[set][row][col]) = nextB[turn];
    }
  };

  float sum[8][8] = {};
  fetch(0, false);
  for (int start = 0, set = 0; start < k; start += DEPTH, set ^= 1) {
    store(set);
    __syncthreads();  // One barrier is enough: slower threads still read the other set.
    if (aligned && start + 2 * DEPTH <= k)
      fetch(start + DEPTH, true);
    else
      fetch(start + DEPTH, false);

#pragma unroll
    for (int i = 0; i < DEPTH; ++i) {
      __align__(16) float fromA[8], fromB[8];
      for (int r = 0; r < 8; r += 4) four(fromA[r]) = four(tileA[set][i][4 * y + r * DOWN]);
      for (int s = 0; s < 8; s += 4) four(fromB[s]) = four(tileB[set][i][4 * x + s * ACROSS]);
      for (int r = 0; r < 8; ++r)
        for (int s = 0; s < 8; ++s) sum[r][s] += fromA[r] * fromB[s];
    }
  }

  for (int r = 0; r < 8; ++r)
    for (int s = 0; s < 8; ++s) {
      const int row = top + 4 * (y + r / 4 * DOWN) + r % 4;
      const int col = left + 4 * (x + s / 4 * ACROSS) + s % 4;
      if (row < m && col < n) c[row * n + col] = sum[r][s];
    }
}
