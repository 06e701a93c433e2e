#include <cstdio>
__global__ void twice(int* a, int n) {
  int i = threadIdx.x;
  if (i < n) a[i] = 2 * a[i];
}
int main() {
  const int n = 8;
  int h[n] = {1, 2, 3, 4, 5, 6, 7, 8};
  int* d;
  cudaMalloc(&d, n * sizeof(int));
  cudaMemcpy(d, h, n, cudaMemcpyHostToDevice);
  twice<<<1, n>>>(d, n);
  cudaMemcpy(h, d, n * sizeof(int), cudaMemcpyDeviceToHost);
  printf("%d %d\n", h[0], h[7]);
  cudaFree(d);
}
