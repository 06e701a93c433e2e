// grid=1 block=1
__constant__ float filter[5][5];

__global__ void convolve(const float* in, float* out, int width, int height) {
  __shared__ float all[4096];
  if (blockIdx.x + blockIdx.y + threadIdx.x + threadIdx.y > 0) return;
  for (int i = 0; i < width * height; ++i) all[i] = in[i];
  for (int i = 0; i < width * height; ++i) {
    float sum = 0;
    for (int k = 0; k < 25; ++k) {
      const int u = i % width + k % 5 - 2, v = i / width + k / 5 - 2;
      if (u >= 0 && v >= 0 && u < width && v < height) sum += filter[k / 5][k % 5] * all[v * width + u];
    }
    out[i] = sum;
  }
}
