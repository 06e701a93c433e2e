// experiment=matmul m=8 n=8 k=8 grid=1 block=8,8
__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= m || col >= n) return;

  for (int i = 0; i < k; ++i) c[row * n + col] += a[row * k + i] * b[i * n + col];
}
