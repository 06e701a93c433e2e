// A thread for each byte. ++ is a read, an addition and a write, and other threads come between.
extern "C" __global__ void histogram(const unsigned char* bytes, int count, int* bins) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) ++bins[bytes[i]];
}
