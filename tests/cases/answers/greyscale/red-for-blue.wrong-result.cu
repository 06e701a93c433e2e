__global__ void greyscale(const uchar3* colour, unsigned char* grey, int width, int height) {
  const int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 16 + threadIdx.y, i = y * width + x;
  if (x < width && y < height) grey[i] = (29 * colour[i].x + 150 * colour[i].y + 77 * colour[i].z) / 256;
}
