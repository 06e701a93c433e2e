// experiment=matmul m=12 n=14 k=18 grid=2,2 block=8,8
__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  const int col = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= m || col >= n) return;

  const float* line = a + (size_t)row * k;
  float s = 0.0f;
  int p = 0;
  for (; p + 4 <= k; p += 4) {
    const float4 v = *reinterpret_cast<const float4*>(line + p);
    s += v.x * b[(p + 0) * n + col];
    s += v.y * b[(p + 1) * n + col];
    s += v.z * b[(p + 2) * n + col];
    s += v.w * b[(p + 3) * n + col];
  }
  for (; p < k; ++p) s += line[p] * b[p * n + col];
  c[row * n + col] = s;
}
