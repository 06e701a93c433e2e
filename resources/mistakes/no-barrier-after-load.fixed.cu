// experiment=transpose width=40 height=24 grid=3,2 block=16,16
const unsigned B = 16;

__device__ inline bool inside(unsigned x, unsigned y, unsigned w, unsigned h) {
  return x < w && y < h;
}

__global__ void transpose(const int* in, int* out, int width, int height) {
  __shared__ int cache[B][B];

  unsigned x = B * blockIdx.x + threadIdx.x;
  unsigned y = B * blockIdx.y + threadIdx.y;
  if (inside(x, y, width, height))
    cache[threadIdx.y][threadIdx.x] = in[x + y * width];
  __syncthreads();

  unsigned ox = B * blockIdx.y + threadIdx.x;
  unsigned oy = B * blockIdx.x + threadIdx.y;
  if (inside(ox, oy, height, width))
    out[ox + oy * height] = cache[threadIdx.x][threadIdx.y];
}
