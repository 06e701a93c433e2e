// A group turns its tile in local memory, so that it reads rows and also writes rows.
enum { TILE = 32, BLOCK_ROWS = 8 };

kernel void transpose(global const int* in, global int* out, int width, int height) {
  local int tile[TILE][TILE];
  const int left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  const int x = get_local_id(0);

  for (int turn = 0; turn < TILE / BLOCK_ROWS; ++turn) {
    const int y = turn * BLOCK_ROWS + get_local_id(1);
    if (left + x < width && top + y < height) tile[y][x] = in[(top + y) * width + left + x];
  }
  barrier(CLK_LOCAL_MEM_FENCE);  // A work-item writes out cells that other work-items brought in.

  for (int turn = 0; turn < TILE / BLOCK_ROWS; ++turn) {
    const int y = turn * BLOCK_ROWS + get_local_id(1);
    if (top + x < height && left + y < width) out[(left + y) * height + top + x] = tile[x][y];
  }
}
