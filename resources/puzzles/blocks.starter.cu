// exercise=blocks cover=2 block=2
__global__ void add(const int* a, const int* b, int* c) {
  const int i = threadIdx.x;
  c[i] = a[i] + b[i];
}
