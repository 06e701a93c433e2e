// exercise=greyscale cover=16,16 block=16,16
__global__ void greyscale(const uchar3* colour, unsigned char* grey, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  grey[y * width + x] = colour[y * width + x].y;
}
