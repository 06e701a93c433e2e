// exercise=square cover=2,2 block=2,2
__global__ void addTen(const int* in, int* out,
                       int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = threadIdx.y;
  if (x < width)
    out[y * width + x] = in[y * width + x] + 10;
}
