extern "C" __global__ void kernel(const int* in, int* out, int n) {
  __shared__ int tile[6];
  const int x = threadIdx.x, i = blockIdx.x * 4 + x;
  tile[x + 1] = in[i];
  if (x == 0) tile[0] = i > 0 ? in[i - 1] : 0;
  if (x == 3) tile[5] = i + 1 < n ? in[i + 1] : 0;
  __syncthreads();
  out[i] = tile[x] + tile[x + 1] + tile[x + 2];
}
