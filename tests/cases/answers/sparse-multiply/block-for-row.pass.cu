// cover=1 block=64
__global__ void spmv(const int* start, const int* column, const float* value, const float* x, float* y, int rows) {
  __shared__ double part[64];
  const int me = threadIdx.x;
  part[me] = 0;
  for (int i = start[blockIdx.x] + me; i < start[blockIdx.x + 1]; i += 64) part[me] += (double)value[i] * x[column[i]];
  for (int half = 32; half > 0; half /= 2) {
    __syncthreads();
    if (me < half) part[me] += part[me + half];
  }
  if (me == 0) y[blockIdx.x] = part[0];
}
