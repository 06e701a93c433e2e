// A larger tile keeps more loads in flight, and consecutive blocks walk down a column of tiles,
// so that their writes join into long rows of the output.
constexpr int TILE = 64, BLOCK_ROWS = 8;

extern "C" __global__ void transpose(const int* in, int* out, int width, int height) {
  __shared__ int tile[TILE][TILE + 1];
  const int left = blockIdx.y * TILE, top = blockIdx.x * TILE;
  const int x = threadIdx.x;

  for (int turn = 0; turn < TILE / BLOCK_ROWS; ++turn) {
    const int y = turn * BLOCK_ROWS + threadIdx.y;
    if (left + x < width && top + y < height) tile[y][x] = in[(top + y) * width + left + x];
  }
  __syncthreads();  // A thread writes out cells that other threads brought in.

  for (int turn = 0; turn < TILE / BLOCK_ROWS; ++turn) {
    const int y = turn * BLOCK_ROWS + threadIdx.y;
    if (top + x < height && left + y < width) out[(left + y) * height + top + x] = tile[x][y];
  }
}
