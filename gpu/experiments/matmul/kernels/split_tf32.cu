// A float is the sum of two TF32 numbers, high and low. Three of their four products give FP32's
// accuracy on the tensor cores; low * low is too small to matter.
#include "hopper.cuh"

constexpr int SIDE = 128, DEPTH = 32, STAGES = 3, HIGH = 0, LOW = 1;
struct Tiles {
  float a[2][SIDE][DEPTH], b[2][SIDE][DEPTH];
};

__device__ float toTf32(float x) {
  return __uint_as_float((__float_as_uint(x) + 0x1000) & ~0x1FFF);
}

// Each 32 values along k become 32 high parts and then 32 low ones. B is transposed on the way.
extern "C" __global__ void split(const float* in, float* parts, int rows, int k, int transpose) {
  __shared__ float tile[32][33];
  const int left = blockIdx.x * 32, top = blockIdx.y * 32, x = threadIdx.x;
  for (int turn = 0; turn < 4; ++turn) {
    const int y = 8 * turn + threadIdx.y;
    if (transpose)
      tile[x][y] = top + x < rows && left + y < k ? in[(left + y) * rows + top + x] : 0;
    else
      tile[y][x] = top + y < rows && left + x < k ? in[(top + y) * k + left + x] : 0;
  }
  __syncthreads();  // A thread splits values that other threads brought in.
  for (int y = threadIdx.y; y < 32 && top + y < rows; y += 8) {
    float* at = parts + ((top + y) * gridDim.x + blockIdx.x) * 64 + x;
    at[0] = toTf32(tile[y][x]);
    at[32] = toTf32(tile[y][x] - toTf32(tile[y][x]));
  }
}

extern "C" __global__ void __launch_bounds__(384, 1)
    matmul(TILE_MAP a, TILE_MAP b, float* c, int m, int n, int k) {
  extern __shared__ __align__(1024) Tiles tiles[];
  __shared__ Gate full[STAGES], empty[STAGES];
  const int warp = threadIdx.x / 32, group = warp / 4;
  if (threadIdx.x < STAGES) full[threadIdx.x].init(1), empty[threadIdx.x].init(2);
  __syncthreads();  // The gates are ready before anyone uses them.

  const TileOrder order(SIDE, SIDE, m, n);
  if (group == 2) {
    if (threadIdx.x > 256) return;
    for (int tile = blockIdx.x, step = 0; tile < order.count(); tile += gridDim.x) {
      const auto [left, top] = order.cornerOf(tile);
      for (int start = 0; start < k; start += DEPTH, ++step) {
        const int stage = step % STAGES;
        empty[stage].waitFor(step / STAGES - 1);
        full[stage].arriveExpecting(sizeof(Tiles));
        for (int part = HIGH; part <= LOW; ++part) {
          fetchTile(tiles[stage].a[part], a, top, 2 * start + part * DEPTH, full[stage]);
          fetchTile(tiles[stage].b[part], b, left, 2 * start + part * DEPTH, full[stage]);
        }
      }
    }
    return;
  }

  // Tensor cores round toward zero as they add, so they only make short sums, small terms first.
  float shortSum[64] = {};
  for (int tile = blockIdx.x, step = 0; tile < order.count(); tile += gridDim.x) {
    float sum[64] = {};
    for (int start = 0; start < k; start += DEPTH, ++step) {
      const Tiles& now = tiles[step % STAGES];
      const auto multiply = [&](int ofA, int ofB, bool add) {
        for (int i = 0; i < DEPTH; i += 8)
          startProduct(shortSum, &now.a[ofA][64 * group][i], &now.b[ofB][0][i], add || i > 0);
      };
      full[step % STAGES].waitFor(step / STAGES);
      beginBatch();
      multiply(LOW, HIGH, false);
      multiply(HIGH, LOW, true);
      multiply(HIGH, HIGH, true);
      endBatch();
      waitForSums(shortSum);
      if (threadIdx.x % 128 == 0) empty[step % STAGES].arrive();
      for (int i = 0; i < 64; ++i) sum[i] += shortSum[i];
    }

    const auto [left, top] = order.cornerOf(tile);
    storeSums(sum, c, top + 16 * warp, left, m, n);
  }
}
