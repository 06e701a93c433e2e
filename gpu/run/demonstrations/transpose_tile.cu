extern "C" __global__ void kernel(const int* in, int* out) {
  __shared__ int tile[3][3];
  const int x = threadIdx.x, left = blockIdx.x * 3, top = blockIdx.y * 3;
  for (int y = 0; y < 3; ++y) {
    tile[y][x] = in[(top + y) * 6 + left + x];
  }
  __syncthreads();
  for (int y = 0; y < 3; ++y) {
    out[(left + y) * 6 + top + x] = tile[x][y];
  }
}
