// exercise=tiles cover=2,2 block=2,2
__global__ void multiply(const int* a, const int* b,
                         int* c, int n) {
  __shared__ int tileA[2][2], tileB[2][2];
  const int x = threadIdx.x, y = threadIdx.y;
  const int row = blockIdx.y * 2 + y;
  const int column = blockIdx.x * 2 + x;
  int sum = 0;
  for (int k = 0; k < n; k += 2) {
    // Your code goes here.
  }
  c[row * n + column] = sum;
}
