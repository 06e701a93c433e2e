// experiment=transpose width=30 height=19 grid=4,3 block=8,8
__global__ void transpose(const int* in, int* out, int width, int height) {
  const int edge = blockDim.x;
  __shared__ int stage[edge * edge];

  int x = blockIdx.x * edge + threadIdx.x;
  int y = blockIdx.y * edge + threadIdx.y;
  if (x < width && y < height)
    stage[threadIdx.y * edge + threadIdx.x] = in[y * width + x];
  __syncthreads();

  x = blockIdx.y * edge + threadIdx.x;
  y = blockIdx.x * edge + threadIdx.y;
  if (x < height && y < width)
    out[y * height + x] = stage[threadIdx.x * edge + threadIdx.y];
}
