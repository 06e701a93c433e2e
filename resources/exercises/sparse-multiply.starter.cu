// exercise=sparse-multiply cover=128 block=128
// With cover=4 block=32,4 a block has four warps, for four rows.
__global__ void multiply(const int* start, const int* column, const float* value, const float* x,
                         float* y, int rows) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  for (int i = start[row]; i < start[row + 1]; ++i) y[row] += value[i] * x[column[i]];
}
