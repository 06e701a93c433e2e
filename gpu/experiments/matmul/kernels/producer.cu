// One thread only fetches, up to four steps ahead, and two groups of four warps only multiply. A
// block stays for many tiles of C, so the next tile's inputs arrive while this one is stored.
#include "hopper.cuh"

constexpr int ROWS = 128, COLS = 256, DEPTH = 64, STAGES = 4;
struct Tiles {
  __nv_bfloat16 a[ROWS][DEPTH], b[COLS][DEPTH];
};

extern "C" __global__ void __launch_bounds__(384, 1)
    matmul(TILE_MAP a, TILE_MAP b, float* c, int m, int n, int k) {
  extern __shared__ __align__(1024) Tiles tiles[];
  __shared__ Gate full[STAGES], empty[STAGES];
  const int warp = threadIdx.x / 32, group = warp / 4;
  if (threadIdx.x < STAGES) full[threadIdx.x].init(1), empty[threadIdx.x].init(2);
  __syncthreads();  // The gates are ready before anyone uses them.

  const TileOrder order(ROWS, COLS, m, n);
  if (group == 2) {
    if (threadIdx.x > 256) return;
    for (int tile = blockIdx.x, step = 0; tile < order.count(); tile += gridDim.x) {
      const auto [left, top] = order.cornerOf(tile);
      for (int start = 0; start < k; start += DEPTH, ++step) {
        const int stage = step % STAGES;
        empty[stage].waitFor(step / STAGES - 1);
        full[stage].arriveExpecting(sizeof(Tiles));
        fetchTile(tiles[stage].a, a, top, start, full[stage]);
        fetchTile(tiles[stage].b, b, left, start, full[stage]);
      }
    }
    return;
  }

  float sum[128] = {};
  const auto release = [&](int step) {
    if (threadIdx.x % 128 == 0) empty[step % STAGES].arrive();
  };
  for (int tile = blockIdx.x, step = 0; tile < order.count(); tile += gridDim.x) {
    for (int start = 0; start < k; start += DEPTH, ++step) {
      const Tiles& now = tiles[step % STAGES];
      full[step % STAGES].waitFor(step / STAGES);
      beginBatch();
      for (int i = 0; i < DEPTH; i += 16)
        startProduct(sum, &now.a[64 * group][i], &now.b[0][i], start + i > 0);
      endBatch();
      waitForBatches<1>();  // Only for the one before, so the tensor cores never run dry.
      if (start > 0) release(step - 1);
    }
    waitForSums(sum);
    release(step - 1);

    const auto [left, top] = order.cornerOf(tile);
    storeSums(sum, c, top + 16 * warp, left, m, n);
  }
}
