// exercise=warp-sum grid=1 block=8
__global__ void warpSum(const int* in, int* total) {
  const int i = threadIdx.x;
  int sum = in[i];
  // Your code goes here.
  if (i == 0) total[0] = sum;
}
