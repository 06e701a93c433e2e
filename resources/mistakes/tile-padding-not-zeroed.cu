// experiment=matmul m=32 n=16 k=10 grid=1,2 block=16,16
#define CHUNK 16
#define CEIL_DIV(p, q) (((p) + (q) - 1) / (q))
typedef float real;

__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  __shared__ real fromA[CHUNK][CHUNK];
  __shared__ real fromB[CHUNK][CHUNK];
  int x = threadIdx.x, y = threadIdx.y;
  int i = blockIdx.y * CHUNK + y, j = blockIdx.x * CHUNK + x;
  real result = 0;

  for (int pass = 0; pass < CEIL_DIV(k, CHUNK); pass++) {
    int ka = pass * CHUNK + x, kb = pass * CHUNK + y;
    if (i < m && ka < k) fromA[y][x] = a[i * k + ka];
    if (j < n && kb < k) fromB[y][x] = b[kb * n + j];
    __syncthreads();
    for (int z = 0; z < CHUNK; z++)
      result += fromA[y][z] * fromB[z][x];
    __syncthreads();
  }
  if (i < m && j < n) c[i * n + j] = result;
}
