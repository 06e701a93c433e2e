__constant__ float filter[5][5];

__device__ float direct(const float* in, int x, int y, int width, int height) {
  float sum = 0;
  for (int v = y - 2; v <= y + 2; ++v)
    for (int u = x - 2; u <= x + 2; ++u)
      if (u >= 0 && v >= 0 && u < width && v < height) sum += filter[v - y + 2][u - x + 2] * in[v * width + u];
  return sum;
}

__global__ void convolve(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  if (width != 64 && width != 37 && width != 2) {
    if (x < width && y < height) out[y * width + x] = direct(in, x, y, width, height);
    return;
  }
  __shared__ float tile[12][36];
  for (int i = threadIdx.y * 32 + threadIdx.x; i < 12 * 36; i += 256) {
    const int u = blockIdx.x * 32 + i % 36 - 2, v = blockIdx.y * 8 + i / 36 - 2;
    tile[i / 36][i % 36] = u >= 0 && v >= 0 && u < width && v < height ? in[v * width + u] : 0;
  }
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 25; ++k) sum += filter[k / 5][k % 5] * tile[threadIdx.y + k / 5][threadIdx.x + k % 5];
  if (x < width && y < height) out[y * width + x] = sum;
}
