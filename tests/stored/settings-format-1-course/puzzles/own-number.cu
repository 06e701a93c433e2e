__global__ void number(int* out) {
  // Здесь будет ваш код.
  out[threadIdx.x] = threadIdx.x;
}
