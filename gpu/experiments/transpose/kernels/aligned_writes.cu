// Each row of the output is cut where a 32-byte sector begins, so no two blocks share a sector.
// A block may then need up to seven cells from before its tile, and loads those rows too.
constexpr int TILE = 64, BLOCK_ROWS = 8, SECTOR = 8;

extern "C" __global__ void transpose(const int* in, int* out, int width, int height) {
  __shared__ int tile[SECTOR + TILE][TILE + 1];
  const int left = blockIdx.y * TILE, top = blockIdx.x * TILE;
  const int x = threadIdx.x, earliest = height % SECTOR == 0 ? top : max(0, top - SECTOR + 1);

  for (int turn = 0; turn < (SECTOR + TILE) / BLOCK_ROWS; ++turn) {
    const int y = turn * BLOCK_ROWS + threadIdx.y, row = top - SECTOR + y;
    tile[y][x] =
        left + x < width && row >= earliest && row < height ? in[row * width + left + x] : 0;
  }
  __syncthreads();  // A thread writes out cells that other threads brought in.

  for (int turn = 0; turn < TILE / BLOCK_ROWS; ++turn) {
    const int y = turn * BLOCK_ROWS + threadIdx.y;
    const unsigned start = (left + y) * height;
    const int at = x - start % SECTOR;
    if (top + at >= 0 && top + at < height && left + y < width)
      out[start + top + at] = tile[SECTOR + at][y];
  }
}
