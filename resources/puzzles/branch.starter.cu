// exercise=branch grid=1 block=8
__global__ void twoWays(const int* in, int* out) {
  const int i = threadIdx.x;
  // Your code goes here.
}
