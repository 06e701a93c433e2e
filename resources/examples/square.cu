#include <cstdio>

__global__ void square(int* numbers, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) numbers[i] *= numbers[i];
}

int main() {
  const int n = 10;
  int numbers[n];
  for (int i = 0; i < n; ++i)
    numbers[i] = i + 1;

  int* onGpu;
  cudaMalloc(&onGpu, n * sizeof(int));
  cudaMemcpy(onGpu, numbers, n * sizeof(int),
             cudaMemcpyHostToDevice);
  square<<<3, 4>>>(onGpu, n);
  cudaMemcpy(numbers, onGpu, n * sizeof(int),
             cudaMemcpyDeviceToHost);
  cudaFree(onGpu);

  for (int i = 0; i < n; ++i)
    printf("%d ", numbers[i]);
  printf("\n");
}
