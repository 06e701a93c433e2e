// experiment=transpose width=23 height=17 grid=2,1 block=64,1
__global__ void transpose(const int* in, int* out, int width, int height) {
  const unsigned count = width * height;
  const unsigned hop = blockDim.x * gridDim.x;

  unsigned e = blockDim.x * blockIdx.x + threadIdx.x;
  while (e < count) {
    out[(e % width) * height + e / width] = in[e];
    e += hop;
  }
}
