// exercise=overlap
__global__ void squareCells(float* cells, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) cells[i] *= cells[i];
}

// This runs on the host, where in and out are too.
void square(const float* in, float* out, int n) {
  float* cells;
  cudaMalloc(&cells, n * sizeof(float));
  cudaMemcpy(cells, in, n * sizeof(float), cudaMemcpyHostToDevice);
  squareCells<<<(n + 255) / 256, 256>>>(cells, n);
  cudaMemcpy(out, cells, n * sizeof(float), cudaMemcpyDeviceToHost);
  cudaFree(cells);
}
