// exercise=vector-add cover=256 block=256
__global__ void vectorAdd(const float* a, const float* b, float* c, int n) {
  const int i = threadIdx.x;
  c[i] = a[i];
}
