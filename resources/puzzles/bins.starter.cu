// exercise=bins cover=4 block=4
__global__ void histogram(const int* in, int* bins, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  // Your code goes here.
}
