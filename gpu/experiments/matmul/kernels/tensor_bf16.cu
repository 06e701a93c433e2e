// Tensor cores multiply 16 x 16 pieces for a whole warp at once. Inputs are rounded to BF16
// (8 significant bits) on their way into shared memory; sums stay in FP32.
#include <cuda_bf16.h>
#include <mma.h>
using namespace nvcuda::wmma;

constexpr int ROWS = 128, COLS = 128, DEPTH = 32;  // One block's share of C, and its step along k.
constexpr int DOWN = 4, ACROSS = 4;                // One warp's share, in 16 x 16 pieces.
constexpr int WARPS_ACROSS = COLS / 16 / ACROSS, THREADS = 32 * WARPS_ACROSS * ROWS / 16 / DOWN;
constexpr int TURNS_A = ROWS * DEPTH / THREADS / 4, TURNS_B = DEPTH * COLS / THREADS / 4;

// A float4 must start on a multiple of 16 bytes, so odd row lengths fall back to single floats.
__device__ float4 load4(const float* matrix, int row, int col, int rows, int cols, bool inside) {
  const float* at = matrix + row * cols + col;
  if (inside) return *reinterpret_cast<const float4*>(at);
  const int rest = row < rows ? cols - col : 0;
  return {rest > 0 ? at[0] : 0, rest > 1 ? at[1] : 0, rest > 2 ? at[2] : 0, rest > 3 ? at[3] : 0};
}

__device__ void storeRounded(__nv_bfloat16& first, float4 cells) {
  struct __align__(8) Four {
    __nv_bfloat162 low, high;
  };
  reinterpret_cast<Four&>(first) = {__floats2bfloat162_rn(cells.x, cells.y),
                                    __floats2bfloat162_rn(cells.z, cells.w)};
}

extern "C" __global__ void __launch_bounds__(THREADS, 2)
    matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  // Eight spare columns keep rows in different banks.
  __shared__ __align__(32) __nv_bfloat16 tileA[2][ROWS][DEPTH + 8];
  __shared__ __align__(32) __nv_bfloat16 tileB[2][DEPTH][COLS + 8];
  __shared__ __align__(32) float finished[THREADS / 32][16 * 16];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int x = warp % WARPS_ACROSS * ACROSS * 16, y = warp / WARPS_ACROSS * DOWN * 16;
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
      storeRounded(tileA[set][row][col], nextA[turn]);
    }
    for (int turn = 0; turn < TURNS_B; ++turn) {
      const int at = 4 * (turn * THREADS + threadIdx.x), row = at / COLS, col = at % COLS;
      storeRounded(tileB[set][row][col], nextB[turn]);
    }
  };

  fragment<accumulator, 16, 16, 16, float> sum[DOWN][ACROSS];
  for (int r = 0; r < DOWN; ++r)
    for (int s = 0; s < ACROSS; ++s) fill_fragment(sum[r][s], 0);
  fetch(0, false);
  for (int start = 0, set = 0; start < k; start += DEPTH, set ^= 1) {
    store(set);
    __syncthreads();  // One barrier is enough: slower threads still read the other set.
    if (aligned && start + 2 * DEPTH <= k)
      fetch(start + DEPTH, true);
    else
      fetch(start + DEPTH, false);

#pragma unroll
    for (int i = 0; i < DEPTH; i += 16) {
      fragment<matrix_a, 16, 16, 16, __nv_bfloat16, row_major> fromA[DOWN];
      fragment<matrix_b, 16, 16, 16, __nv_bfloat16, row_major> fromB[ACROSS];
      for (int r = 0; r < DOWN; ++r)
        load_matrix_sync(fromA[r], &tileA[set][y + 16 * r][i], DEPTH + 8);
      for (int s = 0; s < ACROSS; ++s)
        load_matrix_sync(fromB[s], &tileB[set][i][x + 16 * s], COLS + 8);
      for (int r = 0; r < DOWN; ++r)
        for (int s = 0; s < ACROSS; ++s) mma_sync(sum[r][s], fromA[r], fromB[s], sum[r][s]);
    }
  }

  // A piece can only be stored whole, so it passes through shared memory to be cut at the edge.
#pragma unroll
  for (int piece = 0; piece < DOWN * ACROSS; ++piece) {
    const int r = piece / ACROSS, s = piece % ACROSS;
    store_matrix_sync(finished[warp], sum[r][s], 16, mem_row_major);
    __syncwarp();  // The piece is complete before the lanes read it.
    for (int at = lane; at < 16 * 16; at += 32) {
      const int row = top + y + 16 * r + at / 16, col = left + x + 16 * s + at % 16;
      if (row < m && col < n) c[row * n + col] = finished[warp][at];
    }
    __syncwarp();  // Every lane has read it before the next piece replaces it.
  }
}
