// grid=1 block=32
__global__ void vectorAdd(const float* a, const float* b, float* c, int n) {
  for (int i = threadIdx.x; i < n; i += 32) c[i] = a[i] + b[i];
}
