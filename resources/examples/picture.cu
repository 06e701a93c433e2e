#include <cstdio>

// To see it, choose block 15, step to its end,
// and tick Picture under View.
__global__ void rings(uchar3* pixels, int side) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  float r = hypotf(x - side / 2, y - side / 2);
  int wave = 128 + 127 * cosf(r / 2);
  pixels[y * side + x] =
      make_uchar3(wave, 4 * x, 4 * y);
}

int main() {
  const int side = 64;
  uchar3* pixels;
  cudaMallocManaged(&pixels,
                    side * side * sizeof(uchar3));
  dim3 grid(4, 4), block(16, 16);
  rings<<<grid, block>>>(pixels, side);
  cudaDeviceSynchronize();
  printf("%d\n", pixels[0].x);
  cudaFree(pixels);
}
