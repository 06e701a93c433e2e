template <bool orEqual>
__device__ long rankIn(const int* cells, long size, int value) {
  long rank = 0;
  for (long step = 1 << 12; step > 0; step /= 2)
    if (rank + step <= size && cells[rank + step - 1] < value + orEqual) rank += step;
  return rank;
}

__global__ void merge(const int* a, long m, const int* b, long n, int* c) {
  const long i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < m) c[i + rankIn<true>(b, n, a[i])] = a[i];
  if (i < n) c[i + rankIn<false>(a, m, b[i])] = b[i];
}
