extern "C" __global__ void kernel(int* out, int n) {
  const int i = threadIdx.x;
  if (i < n)
    out[i] = 1;
  else
    out[i] = 2;
  out[i] += 10;
}
