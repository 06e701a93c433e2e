// experiment=matmul m=20 n=20 k=32 grid=2,2 block=16,16
enum { W = 16 };

__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ float pa[W * W], pb[W * W];
  const int tx = threadIdx.x, ty = threadIdx.y;
  const int row = W * blockIdx.y + ty;
  const int col = W * blockIdx.x + tx;

  if (row >= m || col >= n) return;

  float ans = 0.0f;
  for (int off = 0; off < k; off += W) {
    pa[ty * W + tx] = (row < m && off + tx < k) ? a[row * k + off + tx] : 0.0f;
    pb[ty * W + tx] = (col < n && off + ty < k) ? b[(off + ty) * n + col] : 0.0f;
    __syncthreads();
    for (int i = 0; i < W; i++) ans += pa[ty * W + i] * pb[i * W + tx];
    __syncthreads();
  }
  c[row * n + col] = ans;
}
