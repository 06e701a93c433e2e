// Tiles go straight from global to shared memory (cp.async). The registers that they no longer pass
// through hold the next operands instead, so that the arithmetic waits for no load at all.
#include <cuda_pipeline.h>

constexpr int ROWS = 64, COLS = 128, DEPTH = 16;  // One block's share of C, and its step along k.
constexpr int THREADS = 128;                      // Each of four warps takes 32 x 64 cells.

__device__ float4& four(float& first) { return reinterpret_cast<float4&>(first); }

__device__ void copy1(float& to, const float* from, bool exists) {
  if (exists)
    __pipeline_memcpy_async(&to, from, 4);
  else
    to = 0;
}

extern "C" __global__ void __launch_bounds__(THREADS, 4)
    matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  // A's tile is stored transposed, so that a thread's rows lie side by side.
  __shared__ __align__(16) float tileA[2][DEPTH][ROWS + 4];
  __shared__ __align__(16) float tileB[2][DEPTH][COLS];
  const int me = threadIdx.x, warp = me / 32, lane = me % 32;
  const int x = warp % 2 * 64 + lane % 8 * 4, y = warp / 2 * 32 + lane / 8 * 4;
  const int top = blockIdx.y * ROWS, left = blockIdx.x * COLS;
  const bool aligned = n % 4 == 0 && top + ROWS <= m && left + COLS <= n;

  const auto fetch = [&](int set, int start, bool inside) {
    for (int turn = 0; turn < ROWS; turn += THREADS / 8) {
      const int row = turn + threadIdx.x / 8, col = threadIdx.x % 8;
      const float* from = a + (top + row) * k + start + col;
      for (int i = 0; i < DEPTH; i += 8)
        copy1(tileA[set][col + i][row], from + i, inside || (top + row < m && start + col + i < k));
    }
    for (int turn = 0; turn < DEPTH; turn += THREADS / 32) {
      const int row = turn + threadIdx.x / 32, col = threadIdx.x % 32 * 4;
      const float* from = b + (start + row) * n + left + col;
      if (inside) __pipeline_memcpy_async(&tileB[set][row][col], from, 16);
      for (int i = 0; i < 4 && !inside; ++i)
        copy1(tileB[set][row][col + i], from + i, start + row < k && left + col + i < n);
    }
  };
  const auto request = [&](int set, int start) {
    if (aligned && start + DEPTH <= k)
      fetch(set, start, true);
    else if (start < k)
      fetch(set, start, false);
    __pipeline_commit();
  };
  const auto await = [] {
    __pipeline_wait_prior(0);
    __syncthreads();  // Everyone's copies have arrived, and nobody reads the other set any more.
  };

  __align__(16) float fromA[2][8], fromB[2][8];
  const auto read = [&](int set, int i) {
    for (int r = 0; r < 8; r += 4) four(fromA[i % 2][r]) = four(tileA[set][i][y + 4 * r]);
    for (int s = 0; s < 8; s += 4) four(fromB[i % 2][s]) = four(tileB[set][i][x + 8 * s]);
  };

  float sum[8][8] = {};
  request(0, 0);
  await();
  read(0, 0);
  for (int start = 0, set = 0; start < k; start += DEPTH) {
    request(set ^ 1, start + DEPTH);
#pragma unroll
    for (int i = 0; i < DEPTH; ++i) {
      if (i == DEPTH - 1) await(), set ^= 1;
      read(set, (i + 1) % DEPTH);
      // To and fro, so that each multiply-add shares an operand with the one before.
      for (int r = 0; r < 8; ++r)
        for (int turn = 0; turn < 8; ++turn) {
          const int s = r % 2 == 0 ? turn : 7 - turn;
          sum[r][s] += fromA[i % 2][r] * fromB[i % 2][s];
        }
    }
  }

  for (int r = 0; r < 8; ++r)
    for (int s = 0; s < 8; ++s) {
      const int row = top + y + r / 4 * 16 + r % 4, col = left + x + s / 4 * 32 + s % 4;
      if (row < m && col < n) c[row * n + col] = sum[r][s];
    }
}
