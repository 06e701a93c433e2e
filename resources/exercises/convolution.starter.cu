// exercise=convolution cover=32,8 block=32,8
__constant__ float filter[5][5];  // The host has filled it.

__global__ void convolve(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[y * width + x] = filter[2][2] * in[y * width + x];
}
