// experiment=matmul m=6 n=5 k=50 grid=5,6 block=64,1
__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  int i = blockIdx.y, j = blockIdx.x;
  if (i >= m || j >= n) return;
  float* cell = c + i * n + j;

  if (threadIdx.x == 0) *cell = 0.0f;
  __syncthreads();

  for (int t = threadIdx.x; t < k; t += blockDim.x)
    atomicAdd(cell, a[i * k + t] * b[t * n + j]);
}
