// `in` has `height` rows of `width` cells; `out` has `width` rows of `height` cells.
// One work-item moves one cell.
kernel void transpose(global const int* in, global int* out, int width, int height) {
  const int x = get_global_id(0);
  const int y = get_global_id(1);

  // Neighbouring work-items read neighbouring cells, but write a whole row apart.
  if (x < width && y < height) out[x * height + y] = in[y * width + x];
}
