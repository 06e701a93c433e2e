// exercise=multiply grid=1 block=3,3
__global__ void multiply(const int* a, const int* b,
                         int* c, int n) {
  const int x = threadIdx.x, y = threadIdx.y;
  int sum = 0;
  // Your code goes here.
  c[y * n + x] = sum;
}
