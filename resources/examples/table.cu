#include <cstdio>

__global__ void times(int* table, int width,
                      int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) {
    table[y * width + x] = (x + 1) * (y + 1);
  }
}

int main() {
  const int width = 7, height = 5;
  int table[height][width];
  int* onGpu;
  cudaMalloc(&onGpu, sizeof table);

  dim3 grid(2, 2), block(4, 3);
  times<<<grid, block>>>(onGpu, width, height);
  cudaMemcpy(table, onGpu, sizeof table,
             cudaMemcpyDeviceToHost);
  cudaFree(onGpu);

  for (const auto& row : table) {
    for (int cell : row) printf("%3d", cell);
    printf("\n");
  }
}
