__global__ void kernel(const float* x, float* y, int size) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < size; i += gridDim.x * blockDim.x) y[i] = x[i] * x[i];
}

void square(const float* in, float* out, int n) {
  float *x, *y;
  cudaMalloc(&x, n * sizeof(float));
  cudaMalloc(&y, n * sizeof(float));
  cudaStream_t up, work, down;
  for (cudaStream_t* each : {&up, &work, &down}) cudaStreamCreate(each);
  cudaEvent_t ready;
  cudaEventCreateWithFlags(&ready, cudaEventDisableTiming);
  for (int first = 0, chunk = n / 8 + 1; first < n; first += chunk) {
    const int size = min(chunk, n - first);
    cudaMemcpyAsync(x + first, in + first, size * sizeof(float), cudaMemcpyDefault, up);
    cudaEventRecord(ready, up);
    cudaStreamWaitEvent(work, ready);
    kernel<<<4, 128, 0, work>>>(x + first, y + first, size);
    cudaEventRecord(ready, work);
    cudaStreamWaitEvent(down, ready);
    cudaMemcpyAsync(out + first, y + first, size * sizeof(float), cudaMemcpyDefault, down);
  }
  cudaStreamSynchronize(down);
}
