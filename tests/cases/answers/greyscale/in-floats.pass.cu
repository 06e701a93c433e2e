__device__ float weigh(uchar3 c) { return 77.f * c.x + 150.f * c.y + 29.f * c.z; }
__global__ void greyscale(uchar3* colour, unsigned char* grey, int width, int height) {
  const int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y;
  if (x < width && y < height) grey[y * width + x] = floorf(weigh(colour[y * width + x]) / 256);
}
