// experiment=matmul m=18 n=26 k=11 grid=2,3 block=8,8
#define AT(mat, row, col, rowLen) ((mat)[(row) * (rowLen) + (col)])
#define PER_THREAD 2

__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  const int y  = blockIdx.y * blockDim.y + threadIdx.y;
  const int x0 = (blockIdx.x * blockDim.x + threadIdx.x) * PER_THREAD;
  if (y >= m) return;

  float cell[PER_THREAD] = {0.0f};
  for (int s = 0; s < k; ++s)
    for (int j = 0; j < PER_THREAD && x0 + j < n; ++j)
      cell[j] += AT(a, y, s, k) * AT(b, s, x0 + j, k);

  for (int j = 0; j < PER_THREAD && x0 + j < n; ++j)
    AT(c, y, x0 + j, n) = cell[j];
}
