extern "C" __global__ void kernel(int* out, int stride) {
  __shared__ int tile[1024];
  const int i = threadIdx.x;
  tile[i * stride] = i;
  out[i] = tile[i * stride];
}
