// The host chooses the tile, and may cut tiles along k into parts, so that every multiprocessor has
// work to the end. A second launch then adds up the parts.
#include <cuda_pipeline.h>

constexpr int DEPTH = 16, THREADS = 128;

__device__ float4& four(float& first) { return reinterpret_cast<float4&>(first); }

// A thread sums DOWN x ACROSS cells. WIDE says that the rows of B and C are multiples of four
// floats. Each tile after the first `wholeTiles` is cut into `parts`.
template <int DOWN, int ACROSS, int STAGES, bool WIDE>
__device__ void multiply(const float* a, const float* b, float* c, int m, int n, int k,
                         float* partSums, int wholeTiles, int parts) {
  constexpr int ROWS = 8 * DOWN, COLS = 16 * ACROSS, AT_ONCE = WIDE ? 4 : 1;
  __shared__ __align__(16) float tileA[STAGES][DEPTH][ROWS + 4];
  __shared__ __align__(16) float tileB[STAGES][DEPTH][COLS];
  const int me = threadIdx.x, warp = me / 32, lane = me % 32;
  const int x = warp % 2 * COLS / 2 + lane % 8 * 4, y = warp / 2 * ROWS / 2 + lane / 8 * 4;

  const int piece = blockIdx.x - wholeTiles, steps = (k + DEPTH - 1) / DEPTH;
  const int tile = piece < 0 ? blockIdx.x : wholeTiles + piece / parts;
  const int first = piece < 0 ? 0 : piece % parts * steps / parts * DEPTH;
  const int end = piece < 0 ? k : min(k, (piece % parts + 1) * steps / parts * DEPTH);
  const int across = (n + COLS - 1) / COLS, top = tile / across * ROWS, left = tile % across * COLS;

  // Past an edge of C, the last row or column is fetched again: those sums are never stored.
  constexpr int LANES = COLS / AT_ONCE;
  const int colB = me % LANES * AT_ONCE, rowB = me / LANES, colA = me % 8, rowA = me / 8;
  const float* nextB = b + (first + rowB) * n + min(left + colB, n - AT_ONCE);
  const float* nextA[ROWS / 16];
  for (int i = 0; i < ROWS / 16; ++i)
    nextA[i] = a + min(top + rowA + 16 * i, m - 1) * k + first + colA;
  const auto fetch = [&](int set, int depth) {
    for (int i = 0; i < ROWS / 16; ++i) {
      for (int col = 0; col < DEPTH; col += 8) {
        float& to = tileA[set][colA + col][rowA + 16 * i];
        if (depth == DEPTH || colA + col < depth)
          __pipeline_memcpy_async(&to, nextA[i] + col, 4);
        else
          to = 0;
      }
      nextA[i] += DEPTH;
    }
#pragma unroll
    for (int row = 0; row < DEPTH; row += THREADS / LANES, nextB += THREADS / LANES * n) {
      float* to = &tileB[set][rowB + row][colB];
      if (depth == DEPTH || rowB + row < depth)
        __pipeline_memcpy_async(to, nextB, 4 * AT_ONCE);
      else
        for (int i = 0; i < AT_ONCE; ++i) to[i] = 0;
    }
  };
  const auto request = [&](int set, int start) {
    if (start + DEPTH <= end)
      fetch(set, DEPTH);
    else if (start < end)
      fetch(set, end - start);
    __pipeline_commit();
  };
  const auto await = [] {
    __pipeline_wait_prior(STAGES - 2);
    __syncthreads();  // The next set has arrived, and nobody reads this one any more.
  };

  __align__(16) float fromA[2][DOWN], fromB[2][ACROSS];
  const auto read = [&](int set, int i) {
    for (int r = 0; r < DOWN; r += 4) four(fromA[i % 2][r]) = four(tileA[set][i][y + 4 * r]);
    for (int s = 0; s < ACROSS; s += 4) four(fromB[i % 2][s]) = four(tileB[set][i][x + 8 * s]);
  };

  float sum[DOWN][ACROSS] = {};
  for (int set = 0; set < STAGES - 1; ++set) request(set, first + set * DEPTH);
  await();
  read(0, 0);
  for (int start = first, set = 0; start < end; start += DEPTH) {
    request(set == 0 ? STAGES - 1 : set - 1, start + (STAGES - 1) * DEPTH);
#pragma unroll
    for (int i = 0; i < DEPTH; ++i) {
      if (i == DEPTH - 1) await(), set = set == STAGES - 1 ? 0 : set + 1;
      read(set, (i + 1) % DEPTH);
      for (int r = 0; r < DOWN; ++r)
        for (int turn = 0; turn < ACROSS; ++turn) {
          const int s = r % 2 == 0 ? turn : ACROSS - 1 - turn;
          sum[r][s] += fromA[i % 2][r] * fromB[i % 2][s];
        }
    }
  }

#if __CUDA_ARCH__ >= 900
  if (parts > 1) asm volatile("griddepcontrol.launch_dependents;");  // addParts may get ready.
#endif
  float* corner = piece < 0 ? c + top * n + left : partSums + piece * ROWS * COLS;
  const int pitch = piece < 0 ? n : COLS;
#pragma unroll
  for (int r = 0; r < DOWN; ++r)
#pragma unroll
    for (int s = 0; s < ACROSS; s += 4) {
      const int row = y + r / 4 * 16 + r % 4, col = x + 8 * s;
      float* to = corner + row * pitch + col;
      if (top + row >= m || left + col >= n) continue;
      // Adding 0 frees the sums from lying in a row of registers, where they would clash with B's.
      if (WIDE)
        four(*to) = {sum[r][s] + 0, sum[r][s + 1] + 0, sum[r][s + 2] + 0, sum[r][s + 3] + 0};
      for (int i = 0; i < 4; ++i)
        if (!WIDE && left + col + i < n) to[i] = sum[r][s + i];
    }
}

#define KERNEL(NAME, ...)                                                                  \
  extern "C" __global__ void __launch_bounds__(THREADS, 4)                                 \
      NAME(const float* a, const float* b, float* c, int m, int n, int k, float* partSums, \
           int wholeTiles, int parts) {                                                    \
    multiply<__VA_ARGS__>(a, b, c, m, n, k, partSums, wholeTiles, parts);                  \
  }
// A smaller tile has less arithmetic to hide a load behind, so it fetches further ahead.
KERNEL(matmul64x128, 8, 8, 3, true)
KERNEL(matmul64x64, 8, 4, 4, true)
KERNEL(matmul32x64, 4, 4, 6, true)
KERNEL(matmul64x128Odd, 8, 8, 2, false)
KERNEL(matmul64x64Odd, 8, 4, 4, false)
KERNEL(matmul32x64Odd, 4, 4, 6, false)

// A thread for each cell of the tiles that were cut.
extern "C" __global__ void addParts(const float* partSums, float* c, int m, int n, int rows,
                                    int cols, int wholeTiles, int parts) {
#if __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");  // It may have been started early.
#endif
  const int cell = blockIdx.x * blockDim.x + threadIdx.x, tile = wholeTiles + blockIdx.y,
            across = (n + cols - 1) / cols;
  const int row = tile / across * rows + cell / cols, col = tile % across * cols + cell % cols;
  if (row >= m || col >= n) return;
  float sum = 0;
#pragma unroll 16
  for (int part = 0; part < parts; ++part)
    sum += partSums[(blockIdx.y * parts + part) * rows * cols + cell];
  c[row * n + col] = sum;
}
