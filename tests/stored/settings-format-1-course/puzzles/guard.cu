__global__ void twice(const int* in, int* out, int n) {
  const int i = threadIdx.x;
  out[i] = 2 * in[i];
  if (i < 
}
