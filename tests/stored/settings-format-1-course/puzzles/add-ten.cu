__global__ void addTen(const int* in, int* out) {
  // Здесь будет ваш код.
  out[threadIdx.x] = in[threadIdx.x] + 10;
}
