// A group copies a tile of A and a tile of B to local memory, where all its work-items reuse them.
#ifndef TILE
#define TILE 16
#endif

kernel void matmul(global const float* a, global const float* b, global float* c, int m, int n,
                   int k) {
  local float tileA[TILE][TILE];
  local float tileB[TILE][TILE];
  const int x = get_local_id(0), y = get_local_id(1);
  const int row = get_group_id(1) * TILE + y;
  const int col = get_group_id(0) * TILE + x;

  float sum = 0;
  for (int start = 0; start < k; start += TILE) {
    // Cells beyond the edge are zero, so they add nothing.
    tileA[y][x] = row < m && start + x < k ? a[row * k + start + x] : 0;
    tileB[y][x] = start + y < k && col < n ? b[(start + y) * n + col] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);  // Both tiles are full before anyone reads them.

    for (int i = 0; i < TILE; ++i) sum += tileA[y][i] * tileB[i][x];
    barrier(CLK_LOCAL_MEM_FENCE);  // Everyone has finished before the tiles are overwritten.
  }

  if (row < m && col < n) c[row * n + col] = sum;
}
