// experiment=matmul m=40 n=36 k=12 grid=2,2 block=16,16
#include <stdio.h>

__global__ void matmul(const float* a, const float* b, float* c, int m, int n, int k) {
  int r = threadIdx.y + blockDim.y * blockIdx.y;
  int q = threadIdx.x + blockDim.x * blockIdx.x;
  if (r == 0 && q == 0)
    printf("launched %u x %u blocks for a %d x %d result\n", gridDim.y, gridDim.x, m, n);
  if (r >= m || q >= n) return;

  float total = 0;
  for (int p = 0; p < k; p++)
    total += a[r * k + p] * b[p * n + q];
  c[r * n + q] = total;
}
