#include <cstdio>

__global__ void add(float* a, float* b, float* c,
                    int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    c[i] = a[i] + b[i];
  }
}

int main() {
  const int n = 14, block = 8;
  float *a, *b, *c;
  cudaMallocManaged(&a, n * sizeof(float));
  cudaMallocManaged(&b, n * sizeof(float));
  cudaMallocManaged(&c, n * sizeof(float));
  for (int i = 0; i < n; ++i) {
    a[i] = i;
    b[i] = 10 * i;
  }

  const int grid = (n + block - 1) / block;
  add<<<grid, block>>>(a, b, c, n);
  cudaDeviceSynchronize();

  for (int i = 0; i < n; ++i)
    printf("%g ", c[i]);
  printf("\n");
  cudaFree(a);
  cudaFree(b);
  cudaFree(c);
}
