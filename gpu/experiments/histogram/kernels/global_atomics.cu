// A thread for each byte. An atomic reads, adds and writes with no other thread between.
extern "C" __global__ void histogram(const unsigned char* bytes, int count, int* bins) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) atomicAdd(&bins[bytes[i]], 1);
}
