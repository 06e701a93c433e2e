extern "C" __global__ void kernel(const int* in, int* out, int stride, int offset) {
  const int i = threadIdx.x;
  out[i] = in[i * stride + offset];
}
