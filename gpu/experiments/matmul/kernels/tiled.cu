// A block copies a tile of A and a tile of B to shared memory, where all its threads reuse them.
#ifndef TILE
#define TILE 16
#endif

extern "C" __global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float tileA[TILE][TILE];
  __shared__ float tileB[TILE][TILE];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * TILE + y;
  const int col = blockIdx.x * TILE + x;

  float sum = 0;
  for (int start = 0; start < k; start += TILE) {
    // Cells beyond the edge are zero, so they add nothing.
    tileA[y][x] = row < m && start + x < k ? a[row * k + start + x] : 0;
    tileB[y][x] = start + y < k && col < n ? b[(start + y) * n + col] : 0;
    __syncthreads();  // Both tiles are full before anyone reads them.

    for (int i = 0; i < TILE; ++i) sum += tileA[y][i] * tileB[i][x];
    __syncthreads();  // Everyone has finished before the tiles are overwritten.
  }

  if (row < m && col < n) c[row * n + col] = sum;
}
