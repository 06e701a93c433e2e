// Hopper's copy engine (TMA) and warpgroup multiply (wgmma), which CUDA C++ reaches only in PTX.
#include <cuda_bf16.h>

// The host describes a matrix, and the size of its tiles, to the copy engine.
struct alignas(64) TileMap {
  char opaque[128];
};
#define TILE_MAP const __grid_constant__ TileMap

__device__ inline unsigned inShared(const void* at) { return __cvta_generic_to_shared(at); }

// An mbarrier. A round ends when enough threads have arrived and all expected bytes are there.
struct Gate {
  unsigned long long state;

  __device__ void init(int arrivals) {
    asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(inShared(this)), "r"(arrivals));
    asm volatile("fence.mbarrier_init.release.cluster;");
  }
  __device__ void arrive() {
    asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(inShared(this)) : "memory");
  }
  // At the gate of one of the blocks of a pair.
  __device__ void arriveIn(int block) {
    asm volatile(
        "{ .reg .b32 there; mapa.shared::cluster.u32 there, %0, %1;"
        "  mbarrier.arrive.shared::cluster.b64 _, [there]; }" ::"r"(inShared(this)),
        "r"(block)
        : "memory");
  }
  __device__ void arriveExpecting(int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(inShared(this)),
                 "r"(bytes)
                 : "memory");
  }
  // Round -1 counts as over.
  __device__ void waitFor(int round) {
    asm volatile(
        "{ .reg .pred over; again: mbarrier.try_wait.parity.shared.b64 over, [%0], %1;"
        "  @!over bra again; }" ::"r"(inShared(this)),
        "r"(round & 1)
        : "memory");
  }
};

// Cells beyond the matrix arrive as zeros. Rows are 128 bytes, swizzled against bank conflicts.
__device__ inline void fetchTile(void* tile, const TileMap& map, int row, int col, Gate& gate) {
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
      " [%0], [%1, {%2, %3}], [%4];" ::"r"(inShared(tile)),
      "l"(&map), "r"(col), "r"(row), "r"(inShared(&gate))
      : "memory");
}

// The same into both blocks of a pair, at the same place and through the same gate of each.
__device__ inline void fetchTileForPair(void* tile, const TileMap& map, int row, int col,
                                        Gate& gate) {
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::"
      "cluster"
      " [%0], [%1, {%2, %3}], [%4], %5;" ::"r"(inShared(tile)),
      "l"(&map), "r"(col), "r"(row), "r"(inShared(&gate)), "h"(short{3})
      : "memory");
}
// A barrier for both blocks of a pair.
__device__ inline void meetPair() {
  asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
}
// Spares the engine's first copy a wait for the description.
__device__ inline void prefetch(const TileMap& map) {
  asm volatile("prefetch.tensormap [%0];" ::"l"(&map) : "memory");
}

// The other way. Each thread that wrote to the tile must first have called showToEngine().
__device__ inline void sendTile(const void* tile, const TileMap& map, int row, int col) {
  asm volatile(
      "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];"
      "cp.async.bulk.commit_group;" ::"l"(&map),
      "r"(col), "r"(row), "r"(inShared(tile))
      : "memory");
}
__device__ inline void showToEngine() {
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}
template <int STILL_UNREAD>
__device__ void waitForSentTiles() {
  asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(STILL_UNREAD) : "memory");
}

// Tells wgmma where such a tile starts: 1024 bytes to each 8 rows, and the 128-byte swizzle.
__device__ inline unsigned long long describe(const void* tile) {
  return inShared(tile) / 16 % 16384 | 1ULL << 16 | 1024ULL / 16 << 32 | 1ULL << 62;
}

// The instruction names each of its registers.
#define SUMS_4(i) "+f"(sum[i]), "+f"(sum[i + 1]), "+f"(sum[i + 2]), "+f"(sum[i + 3])
#define SUMS_16(i) SUMS_4(i), SUMS_4(i + 4), SUMS_4(i + 8), SUMS_4(i + 12)
#define SUMS_64(i) SUMS_16(i), SUMS_16(i + 16), SUMS_16(i + 32), SUMS_16(i + 48)
#define TEN(d) \
  "%" #d "0,%" #d "1,%" #d "2,%" #d "3,%" #d "4,%" #d "5,%" #d "6,%" #d "7,%" #d "8,%" #d "9,"
#define FIRST_60 TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5)
#define FIRST_120 FIRST_60 TEN(6) TEN(7) TEN(8) TEN(9) TEN(10) TEN(11)

// Four warps start 64 x 256 sums of 16 products each. B's tile is transposed.
__device__ inline void startProduct(float (&sum)[128], const __nv_bfloat16* a,
                                    const __nv_bfloat16* b, bool add) {
  asm volatile(
      "{ .reg .pred add; setp.ne.b32 add, %130, 0;"
      "  wgmma.mma_async.sync.aligned.m64n256k16.f32.bf16.bf16"
      "  {" FIRST_120 "%120,%121,%122,%123,%124,%125,%126,%127}, %128, %129, add, 1, 1, 0, 0; }"
      : SUMS_64(0), SUMS_64(64)
      : "l"(describe(a)), "l"(describe(b)), "r"(int{add}));
}

// The same for narrower tiles.
#define NARROWER(COUNT, SHAPE, NAMES, REST, ...)                                             \
  __device__ inline void startProduct(float(&sum)[COUNT], const __nv_bfloat16* a,            \
                                      const __nv_bfloat16* b, bool add) {                    \
    asm volatile("{ .reg .pred add; setp.ne.b32 add, %" #COUNT                               \
                 ", 0;"                                                                      \
                 "  wgmma.mma_async.sync.aligned." SHAPE ".f32.bf16.bf16 {" NAMES "}, " REST \
                 ", add, 1, 1, 0, 0; }"                                                      \
                 : __VA_ARGS__                                                               \
                 : "r"(int{add}), "l"(describe(a)), "l"(describe(b)));                       \
  }
NARROWER(96, "m64n192k16", FIRST_60 TEN(6) TEN(7) TEN(8) "%90,%91,%92,%93,%94,%95", "%97, %98",
         SUMS_64(0), SUMS_16(64), SUMS_16(80))
NARROWER(64, "m64n128k16", FIRST_60 "%60,%61,%62,%63", "%65, %66", SUMS_64(0))
NARROWER(32, "m64n64k16", TEN() TEN(1) TEN(2) "%30,%31", "%33, %34", SUMS_16(0), SUMS_16(16))

// The same in TF32: 64 x 128 sums of 8 products each.
__device__ inline void startProduct(float (&sum)[64], const float* a, const float* b, bool add) {
  asm volatile(
      "{ .reg .pred add; setp.ne.b32 add, %66, 0;"
      "  wgmma.mma_async.sync.aligned.m64n128k8.f32.tf32.tf32"
      "  {" FIRST_60 "%60,%61,%62,%63}, %64, %65, add, 1, 1; }"
      : SUMS_64(0)
      : "l"(describe(a)), "l"(describe(b)), "r"(int{add}));
}

__device__ inline void beginBatch() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }
__device__ inline void endBatch() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }
template <int STILL_RUNNING>
__device__ void waitForBatches() {
  asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(STILL_RUNNING) : "memory");
}
template <int COUNT>
__device__ void waitForSums(float (&sum)[COUNT]) {
  waitForBatches<0>();
  for (float& each : sum) asm volatile("" : "+f"(each)::"memory");  // No use moves above the wait.
}

// A warp has 16 rows. Of each 8 columns, a lane holds two neighbours in each of two rows.
__device__ inline int rowOfSum(int i) { return threadIdx.x % 32 / 4 + i / 2 % 2 * 8; }
__device__ inline int colOfSum(int i) { return threadIdx.x % 4 * 2 + i / 4 * 8 + i % 2; }

// `top` and `left` are the warp's.
template <int COUNT>
__device__ void storeSums(const float (&sum)[COUNT], float* c, int top, int left, int m, int n) {
  float* corner = c + top * n + left;
  if (n % 2 == 0 && top + 16 <= m && left + 2 * COUNT <= n) {
#pragma unroll
    for (int i = 0; i < COUNT; i += 2)
      reinterpret_cast<float2&>(corner[rowOfSum(i) * n + colOfSum(i)]) = {sum[i], sum[i + 1]};
    return;
  }
#pragma unroll
  for (int i = 0; i < COUNT; ++i)
    if (top + rowOfSum(i) < m && left + colOfSum(i) < n)
      corner[rowOfSum(i) * n + colOfSum(i)] = sum[i];
}

// Tiles are taken in bands of 16 rows, so those in work together share their inputs in the L2
// cache.
struct TileOrder {
  int height, width, down, across;

  __device__ TileOrder(int rows, int cols, int m, int n)
      : height(rows), width(cols), down((m + rows - 1) / rows), across((n + cols - 1) / cols) {}
  __device__ int count() const { return down * across; }
  __device__ int2 cornerOf(int tile) const {
    const int first = tile / (16 * across) * 16, at = tile % (16 * across);
    const int rows = min(16, down - first);
    return {at / rows * width, (first + at % rows) * height};
  }
};
