// A work-item weighs the 5 x 5 pixels around its own. Beyond the edge, the picture is black.
enum { RADIUS = 2, SIDE = 2 * RADIUS + 1 };

kernel void convolve(global const float* in, global const float* filter, global float* out,
                     int width, int height) {
  const int x = get_global_id(0), y = get_global_id(1);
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
