// exercise=barrier grid=1 block=8
__global__ void shift(int* data) {
  const int i = threadIdx.x;
  data[i] = data[(i + 1) % 8];
}
