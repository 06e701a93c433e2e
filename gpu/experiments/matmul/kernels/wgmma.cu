// One thread asks the copy engine for whole tiles, and four warps at a time multiply straight from
// shared memory. The inputs are BF16 already, and B is transposed.
#include "hopper.cuh"

constexpr int ROWS = 128, COLS = 256, DEPTH = 64;  // One block's share of C, and its step along k.
struct Tiles {
  __nv_bfloat16 a[ROWS][DEPTH], b[COLS][DEPTH];
};

extern "C" __global__ void __launch_bounds__(256, 1)
    matmul(TILE_MAP a, TILE_MAP b, float* c, int m, int n, int k) {
  extern __shared__ __align__(1024) Tiles tiles[];
  __shared__ Gate full[2];
  const int warp = threadIdx.x / 32, group = warp / 4;
  if (threadIdx.x < 2) full[threadIdx.x].init(1);
  __syncthreads();  // The gates are ready before anyone uses them.

  const int top = blockIdx.y * ROWS, left = blockIdx.x * COLS;
  const auto fetch = [&](int step) {
    if (threadIdx.x != 0 || step * DEPTH >= k) return;
    full[step % 2].arriveExpecting(sizeof(Tiles));
    fetchTile(tiles[step % 2].a, a, top, step * DEPTH, full[step % 2]);
    fetchTile(tiles[step % 2].b, b, left, step * DEPTH, full[step % 2]);
  };

  float sum[128] = {};
  fetch(0);
  for (int step = 0; step * DEPTH < k; ++step) {
    fetch(step + 1);
    const Tiles& now = tiles[step % 2];
    full[step % 2].waitFor(step / 2);
    beginBatch();
    for (int i = 0; i < DEPTH; i += 16)
      startProduct(sum, &now.a[64 * group][i], &now.b[0][i], true);
    endBatch();
    waitForSums(sum);
    __syncthreads();  // Both groups have finished before these tiles are overwritten.
  }
  storeSums(sum, c, top + 16 * warp, left, m, n);
}
