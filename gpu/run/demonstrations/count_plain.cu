extern "C" __global__ void kernel(const int* data, int* bins) {
  const int i = threadIdx.x;
  bins[data[i]] += 1;
}
