__constant__ float filter[5][5];

__global__ void convolve(const float* in, float* out, int width, int height) {
  __shared__ float tile[8][32];
  const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  tile[threadIdx.y][threadIdx.x] = x < width && y < height ? in[y * width + x] : 0;
  __syncthreads();
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int v = -2; v <= 2; ++v)
    for (int u = -2; u <= 2; ++u) {
      const unsigned column = threadIdx.x + u, row = threadIdx.y + v;
      if (column < 32 && row < 8) sum += filter[v + 2][u + 2] * tile[row][column];
      else if (x + u >= 0 && y + v >= 0 && x + u < width && y + v < height) sum += filter[v + 2][u + 2] * in[(y + v) * width + x + u];
    }
  out[y * width + x] = sum;
}
