// A thread weighs the 5 x 5 pixels around its own. Beyond the edge, the picture is black.
constexpr int RADIUS = 2, SIDE = 2 * RADIUS + 1;

extern "C" __global__ void convolve(const float* in, const float* filter, float* out, int width,
                                    int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;

  float sum = 0;
  for (int v = 0; v < SIDE; ++v)
    for (int u = 0; u < SIDE; ++u) {
      const int row = y + v - RADIUS, col = x + u - RADIUS;
      if (row >= 0 && row < height && col >= 0 && col < width)
        sum += filter[v * SIDE + u] * in[row * width + col];
    }
  out[y * width + x] = sum;
}
