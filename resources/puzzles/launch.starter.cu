// exercise=launch
__global__ void addOne(int* data, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) data[i] += 1;
}

// This runs on the host, where in and out are too.
void solve(const int* in, int* out, int n) {
  int* data;
  cudaMalloc(&data, n * sizeof(int));
  cudaMemcpy(data, in, n * sizeof(int), cudaMemcpyHostToDevice);
  addOne<<<n / 4, 4>>>(data, n);
  cudaMemcpy(out, data, n * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(data);
}
