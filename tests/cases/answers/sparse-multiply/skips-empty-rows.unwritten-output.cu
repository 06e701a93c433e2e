// cover=8 block=256
__global__ void multiply(const int* start, const int* column, const float* value, const float* x, float* y, int rows) {
  const int row = blockIdx.x * 8 + threadIdx.x / 32, lane = threadIdx.x % 32;
  if (row >= rows || start[row] == start[row + 1]) return;
  float sum = 0;
  for (int i = start[row + 1] - 1 - lane; i >= start[row]; i -= 32) sum = fmaf(value[i], __ldg(x + column[i]), sum);
  for (int mask = 1; mask < 32; mask *= 2) sum += __shfl_xor_sync(~0u, sum, mask);
  if (lane == 31) y[row] = sum;
}
