// The host chooses the tile, and may cut tiles along k. Where fetching is the limit, two blocks
// form a pair on tiles one above the other: each fetches half of B's tile, for both.
#include "hopper.cuh"

constexpr int DEPTH = 64;

// A warp sends 16 x 32 cells at a time, from each of its buffers in turn.
template <int BUFFERS, int COUNT>
__device__ void sendSums(const float (&sum)[COUNT], float* buffers, const TileMap& c, int top,
                         int left) {
  const bool leads = threadIdx.x % 32 == 0;
#pragma unroll
  for (int piece = 0; piece < COUNT / 16; ++piece) {
    float* buffer = buffers + piece % BUFFERS * 16 * 32;
    if (leads) waitForSentTiles<BUFFERS - 1>();
    __syncwarp();  // The engine has read this buffer before it is overwritten.
    for (int i = 0; i < 16; i += 2) {
      const int swizzled = rowOfSum(i) * 32 + (colOfSum(i) ^ rowOfSum(i) % 8 * 4);
      reinterpret_cast<float2&>(buffer[swizzled]) = {sum[16 * piece + i], sum[16 * piece + i + 1]};
    }
    showToEngine();
    __syncwarp();  // Every lane has written before the engine reads.
    if (leads) sendTile(buffer, c, top, left + 32 * piece);
  }
}

// Each tile after the first `wholeTiles` is cut into `parts`. A pair's two tiles count as one.
template <int ROWS, int COLS, int BLOCKS>
__device__ void multiply(const TileMap& a, const TileMap& b, float* c, int m, int n, int k,
                         float* partSums, int wholeTiles, int parts, const TileMap& tilesOfC) {
  struct Tiles {
    __nv_bfloat16 a[ROWS][DEPTH], b[COLS][DEPTH];
  };
  constexpr int GROUPS = ROWS / 64, FITTING = (192 << 10) / sizeof(Tiles),
                STAGES = FITTING < 8 ? FITTING : 8;
  constexpr int BUFFERS = ROWS > 128 ? 1 : 2;  // Shared memory has no room for more.
  extern __shared__ __align__(1024) char memory[];
  Tiles* tiles = reinterpret_cast<Tiles*>(memory);
  __shared__ Gate full[STAGES], empty[STAGES];
  const int warp = threadIdx.x / 32, group = warp / 4, half = blockIdx.x % BLOCKS;
  const bool fetches = threadIdx.x == 128 * GROUPS;
  if (fetches) prefetch(a), prefetch(b), prefetch(tilesOfC);
  if (threadIdx.x < STAGES) full[threadIdx.x].init(1), empty[threadIdx.x].init(GROUPS * BLOCKS);
  BLOCKS == 2 ? meetPair() : __syncthreads();  // The gates are ready before anyone uses them.
  if (parts > 1) asm volatile("griddepcontrol.launch_dependents;");  // addParts may get ready.

  const TileOrder order(ROWS * BLOCKS, COLS, m, n);
  const int pieces = wholeTiles + (order.count() - wholeTiles) * parts,
            steps = (k + DEPTH - 1) / DEPTH;
  const auto forEachPiece = [&](auto work) {
    for (int index = blockIdx.x / BLOCKS; index < pieces; index += gridDim.x / BLOCKS) {
      const int piece = index - wholeTiles;
      const auto [left, top] = order.cornerOf(piece < 0 ? index : wholeTiles + piece / parts);
      work(piece, top + half * ROWS, left, piece < 0 ? 0 : piece % parts * steps / parts,
           piece < 0 ? steps : (piece % parts + 1) * steps / parts);
    }
  };

  int step = 0;
  if (group == GROUPS) {
    if (fetches)
      forEachPiece([&](int, int top, int left, int first, int end) {
        for (int at = first; at < end; ++at, ++step) {
          const int stage = step % STAGES, own = half * COLS / 2;
          empty[stage].waitFor(step / STAGES - 1);
          full[stage].arriveExpecting(sizeof(Tiles));
          fetchTile(tiles[stage].a, a, top, at * DEPTH, full[stage]);
          if (BLOCKS == 1)
            fetchTile(tiles[stage].b, b, left, at * DEPTH, full[stage]);
          else
            fetchTileForPair(tiles[stage].b[own], b, left + own, at * DEPTH, full[stage]);
        }
      });
  } else {
    float sum[COLS / 2] = {};
    const auto release = [&](int done) {
      Gate& gate = empty[done % STAGES];
      if (threadIdx.x % 128 < BLOCKS)
        BLOCKS == 1 ? gate.arrive() : gate.arriveIn(threadIdx.x % 128);
    };
    forEachPiece([&](int piece, int top, int left, int first, int end) {
      for (int at = first; at < end; ++at, ++step) {
        const Tiles& now = tiles[step % STAGES];
        full[step % STAGES].waitFor(step / STAGES);
        beginBatch();
        for (int i = 0; i < DEPTH; i += 16)
          startProduct(sum, &now.a[64 * group][i], &now.b[0][i], at > first || i > 0);
        endBatch();
        waitForBatches<1>();  // Only for the one before, so the tensor cores never run dry.
        if (at > first) release(step - 1);
      }
      waitForSums(sum);
      release(step - 1);

      float* buffers = reinterpret_cast<float*>(tiles + STAGES) + warp * BUFFERS * 16 * 32;
      if (piece >= 0)
        storeSums(sum, partSums + (piece * BLOCKS + half) * ROWS * COLS, 16 * warp, 0, ROWS, COLS);
      else if (n % 4 == 0)  // The engine needs rows that start on a multiple of 16 bytes.
        sendSums<BUFFERS>(sum, buffers, tilesOfC, top + 16 * warp, left);
      else
        storeSums(sum, c, top + 16 * warp, left, m, n);
    });
    waitForSentTiles<0>();
  }
  if (BLOCKS == 1) return;
  __syncwarp();
  meetPair();  // Neither leaves while the other may still come to its gates.
}

#define KERNEL(NAME, ROWS, COLS, BLOCKS, ...)                                                  \
  extern "C" __global__ void __launch_bounds__(2 * ROWS + 32, 1)                               \
      __VA_ARGS__ NAME(TILE_MAP a, TILE_MAP b, float* c, int m, int n, int k, float* partSums, \
                       int wholeTiles, int parts, TILE_MAP tilesOfC) {                         \
    multiply<ROWS, COLS, BLOCKS>(a, b, c, m, n, k, partSums, wholeTiles, parts, tilesOfC);     \
  }
KERNEL(matmul128x256, 128, 256, 1, )
KERNEL(matmul128x192, 128, 192, 1, )
KERNEL(matmul128x128, 128, 128, 1, )
KERNEL(matmul64x128, 64, 128, 1, )
KERNEL(matmul64x64, 64, 64, 1, )
KERNEL(matmul128x256Pair, 128, 256, 2, __cluster_dims__(2))
KERNEL(matmul192x192Pair, 192, 192, 2, __cluster_dims__(2))
KERNEL(matmul128x192Pair, 128, 192, 2, __cluster_dims__(2))
KERNEL(matmul64x128Pair, 64, 128, 2, __cluster_dims__(2))

// A thread for each four cells of the tiles that were cut.
extern "C" __global__ void addParts(const float* partSums, float* c, int m, int n, int rows,
                                    int cols, int wholeTiles, int parts) {
  const int cell = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
  const auto [left, top] = TileOrder(rows, cols, m, n).cornerOf(wholeTiles + blockIdx.y);
  const int row = top + cell / cols, col = left + cell % cols;
  asm volatile("griddepcontrol.wait;" ::: "memory");  // It was started early.
  if (row >= m || col >= n) return;
  float sum[4] = {};
#pragma unroll 8
  for (int part = 0; part < parts; ++part) {
    const float4 four =
        reinterpret_cast<const float4&>(partSums[(blockIdx.y * parts + part) * rows * cols + cell]);
    sum[0] += four.x, sum[1] += four.y, sum[2] += four.z, sum[3] += four.w;
  }
  if (n % 4 == 0) reinterpret_cast<float4&>(c[row * n + col]) = {sum[0], sum[1], sum[2], sum[3]};
  for (int i = 0; i < 4; ++i)
    if (n % 4 != 0 && col + i < n) c[row * n + col + i] = sum[i];
}
