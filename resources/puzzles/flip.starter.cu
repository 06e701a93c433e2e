// exercise=flip cover=2,2 block=2,2
__global__ void flip(const int* in, int* out,
                     int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  // Your code goes here.
}
