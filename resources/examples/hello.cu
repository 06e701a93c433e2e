#include <cstdio>

// Every thread runs this function.
__global__ void hello() {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  printf("Hello from thread %d\n", i);
}

int main() {
  hello<<<2, 4>>>();  // 2 blocks of 4 threads
  cudaDeviceSynchronize();
}
