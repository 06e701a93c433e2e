// `in` has `height` rows of `width` cells; `out` has `width` rows of `height` cells.
// One thread moves one cell.
extern "C" __global__ void transpose(const int* in, int* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;

  // Neighbouring threads read neighbouring cells, but write a whole row apart.
  if (x < width && y < height) out[x * height + y] = in[y * width + x];
}
