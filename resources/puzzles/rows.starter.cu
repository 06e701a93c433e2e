// exercise=rows grid=1 block=4,2
__global__ void table(int* out, int width) {
  const int x = threadIdx.x, y = threadIdx.y;
  // Your code goes here.
}
