// A group brings its pixels into local memory, with a halo of two more on every side.
enum { RADIUS = 2, SIDE = 2 * RADIUS + 1 };
enum { COLS = 32, ROWS = 8 };

kernel void convolve(global const float* in, global float* out, int width, int height,
                     constant float* filter) {
  local float tile[ROWS + 2 * RADIUS][COLS + 2 * RADIUS];
  const int left = get_group_id(0) * COLS, top = get_group_id(1) * ROWS;
  for (int v = get_local_id(1); v < ROWS + 2 * RADIUS; v += ROWS)
    for (int u = get_local_id(0); u < COLS + 2 * RADIUS; u += COLS) {
      const int row = top + v - RADIUS, col = left + u - RADIUS;
      tile[v][u] = row >= 0 && row < height && col >= 0 && col < width ? in[row * width + col] : 0;
    }
  barrier(CLK_LOCAL_MEM_FENCE);  // A work-item reads pixels that its neighbours brought in.

  const int x = left + get_local_id(0), y = top + get_local_id(1);
  if (x >= width || y >= height) return;

  float sum = 0;
  for (int v = 0; v < SIDE; ++v)
    for (int u = 0; u < SIDE; ++u)
      sum += filter[v * SIDE + u] * tile[get_local_id(1) + v][get_local_id(0) + u];
  out[y * width + x] = sum;
}
