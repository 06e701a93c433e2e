// experiment=matmul m=16 n=16 k=32 grid=1 block=16,16
constexpr int TILE = 16;

__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float tileA[TILE][TILE], tileB[TILE][TILE];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * TILE + y, col = blockIdx.x * TILE + x;

  float sum = 0;
  for (int start = 0; start < k; start += TILE) {
    tileA[y][x] = row < m && start + x < k ? a[row * k + start + x] : 0;
    tileB[y][x] = start + y < k && col < n ? b[(start + y) * n + col] : 0;
    __syncthreads();
    for (int i = 0; i < TILE; ++i) sum += tileA[y][i] * tileB[i][x];
    __syncthreads();
  }
  if (row < m && col < n) c[row * n + col] = sum;
}
