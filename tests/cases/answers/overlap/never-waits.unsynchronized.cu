__global__ void kernel(const float* x, float* y, int size) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += gridDim.x * blockDim.x) y[i] = x[i] * x[i];
}

void square(const float* in, float* out, int n) {
  float *x, *y;
  cudaMalloc(&x, n * sizeof(float));
  cudaMalloc(&y, n * sizeof(float));
  cudaStream_t streams[2];
  for (cudaStream_t& each : streams) cudaStreamCreate(&each);
  for (int first = 0, turn = 0; first < n; first += 1024, turn ^= 1) {
    const int size = min(1024, n - first);
    cudaMemcpyAsync(x + first, in + first, size * sizeof(float), cudaMemcpyHostToDevice, streams[turn]);
    kernel<<<4, 256, 0, streams[turn]>>>(x + first, y + first, size);
    cudaMemcpyAsync(out + first, y + first, size * sizeof(float), cudaMemcpyDeviceToHost, streams[turn]);
  }
}
