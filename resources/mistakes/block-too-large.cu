// experiment=transpose width=40 height=30 grid=1,1 block=40,30
__global__ void transpose(const int* in, int* out, int width, int height) {
  int2 at = make_int2(blockIdx.x * blockDim.x + threadIdx.x,
                      blockIdx.y * blockDim.y + threadIdx.y);
  if (at.x < width && at.y < height) {
    out[at.x * height + at.y] = in[at.y * width + at.x];
  }
}
