__constant__ float mask[25];

template <typename Sum = double>
__global__ void blur(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  __shared__ float tile[12][36];
  for (int i = threadIdx.y * 32 + threadIdx.x; i < 12 * 36; i += 256) {
    const int u = blockIdx.x * 32 + i % 36 - 2, v = blockIdx.y * 8 + i / 36 - 2;
    tile[i / 36][i % 36] = u >= 0 && v >= 0 && u < width && v < height ? in[v * width + u] : 0;
  }
  __syncthreads();
  Sum sum = 0;
  for (int k = 24; k >= 0; --k) sum += (Sum)mask[k] * tile[threadIdx.y + k / 5][threadIdx.x + k % 5];
  if (x < width && y < height) out[y * width + x] = sum;
}
