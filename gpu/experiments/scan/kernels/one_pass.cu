// A block publishes first its own total, and later the total of everything up to its end. It adds
// up the posts of the blocks before it, going back until it meets one of the second kind.
constexpr int WARPS = 4, LOADS = 32, WARP_CELLS = 32 * 4 * LOADS;

// The kind and the total share one word, so that no reader can see one without the other.
using Post = unsigned long long;
constexpr Post OWN = 1ULL << 32, SO_FAR = 2ULL << 32;

__device__ int sumOfWarp(int value) {
  for (int distance = 16; distance > 0; distance /= 2)
    value += __shfl_xor_sync(~0u, value, distance);
  return value;
}

__device__ int lookBack(volatile Post* posts, int tile, int lane) {
  int before = 0;
  for (int at = tile - 1 - lane;; at -= 32) {
    Post post = at < 0 ? SO_FAR : 0;
    while (post == 0) post = posts[at];
    const unsigned complete = __ballot_sync(~0u, post >= SO_FAR);
    before += sumOfWarp(complete == 0 || lane < __ffs(complete) ? (int)post : 0);
    if (complete != 0) return before;
  }
}

// `board` starts at zero: a counter, and then a post for each block.
extern "C" __global__ void __launch_bounds__(32 * WARPS, 3)
    scan(const int* in, int* out, int count, Post* board) {
  __shared__ int tile, ofWarp[WARPS], before;
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  // Tiles go out in the order in which blocks start, so none waits for one that is not running.
  if (threadIdx.x == 0) tile = atomicAdd(board, 1);
  __syncthreads();  // Everyone knows the tile.

  const int first = (tile * WARPS + warp) * WARP_CELLS + 4 * lane;
  const bool isWhole = (tile + 1) * WARPS * WARP_CELLS <= count;
  int4 cells[LOADS];
  if (isWhole) {
#pragma unroll
    for (int turn = 0; turn < LOADS; ++turn)
      cells[turn] = reinterpret_cast<const int4&>(in[first + 128 * turn]);
  } else {
    const auto at = [&](int i) { return i < count ? in[i] : 0; };
#pragma unroll
    for (int turn = 0, i = first; turn < LOADS; ++turn, i += 128)
      cells[turn] = {at(i), at(i + 1), at(i + 2), at(i + 3)};
  }
  int own = 0;
#pragma unroll
  for (int turn = 0; turn < LOADS; ++turn) {
    int4& four = cells[turn];
    own += four.w += four.z += four.y += four.x;
  }
  own = sumOfWarp(own);
  if (lane == 0) ofWarp[warp] = own;
  __syncthreads();  // Each warp's total is there.

  int total = 0, carried = 0;
  for (int each = 0; each < WARPS; ++each)
    total += ofWarp[each], carried += each < warp ? ofWarp[each] : 0;
  Post* posts = board + 1;
  if (threadIdx.x == 0) atomicExch(&posts[tile], OWN | (unsigned)total);

  // The blocks before it get time to post while this one scans its own cells.
#pragma unroll
  for (int turn = 0; turn < LOADS; ++turn) {
    int4& four = cells[turn];
    int sum = four.w;
    for (int distance = 1; distance < 32; distance *= 2) {
      const int other = __shfl_up_sync(~0u, sum, distance);
      if (lane >= distance) sum += other;
    }
    const int lead = carried + sum - four.w;
    four = {four.x + lead, four.y + lead, four.z + lead, four.w + lead};
    carried += __shfl_sync(~0u, sum, 31);
  }
  if (warp == 0) {
    const int found = lookBack(posts, tile, lane);
    if (lane == 0) atomicExch(&posts[tile], SO_FAR | (unsigned)(found + total)), before = found;
  }
  __syncthreads();  // Everyone knows what comes before the tile.

  const int lead = before;
#pragma unroll
  for (int turn = 0, i = first; turn < LOADS; ++turn, i += 128) {
    const int sums[] = {cells[turn].x + lead, cells[turn].y + lead, cells[turn].z + lead,
                        cells[turn].w + lead};
    if (isWhole) reinterpret_cast<int4&>(out[i]) = {sums[0], sums[1], sums[2], sums[3]};
    for (int j = 0; j < 4; ++j)
      if (!isWhole && i + j < count) out[i + j] = sums[j];
  }
}
