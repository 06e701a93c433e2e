extern "C" __global__ void kernel(int* out, int n) {
  const int i = threadIdx.x;
  const int turns = i < n ? 4 : 1;
  for (int t = 0; t < turns; ++t) {
    out[i] += 1;
  }
  out[i] += 10;
}
