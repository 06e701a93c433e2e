__constant__ float filter[5][5];

__device__ float direct(const float* in, int x, int y, int width, int height) {
  float sum = 0;
  for (int v = y - 2; v <= y + 2; ++v)
    for (int u = x - 2; u <= x + 2; ++u)
      if (u >= 0 && v >= 0 && u < width && v < height) sum += filter[v - y + 2][u - x + 2] * atomicAdd((float*)&in[v * width + u], 0.f);
  return sum;
}

__global__ void convolve(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  if (x < width && y < height) out[y * width + x] = direct(in, x, y, width, height);
}
