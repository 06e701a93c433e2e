extern "C" __global__ void kernel(const int* a, const int* b, int* c) {
  __shared__ int tileA[2][2], tileB[2][2];
  const int x = threadIdx.x, y = threadIdx.y;
  int sum = 0;
  for (int k = 0; k < 4; k += 2) {
    tileA[y][x] = a[y * 4 + k + x];
    tileB[y][x] = b[(k + y) * 4 + x];
    __syncthreads();
    sum += tileA[y][0] * tileB[0][x] + tileA[y][1] * tileB[1][x];
    __syncthreads();
  }
  c[y * 4 + x] = sum;
}
