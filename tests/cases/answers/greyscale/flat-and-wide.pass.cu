// cover=32,8 block=256
typedef unsigned char byte;
__global__ void toGrey(const uchar3* __restrict__ rgb, byte* out, size_t w, size_t h) {
  const size_t i = (blockIdx.y * gridDim.x + blockIdx.x) * blockDim.x + threadIdx.x;
  if (i < w * h) out[i] = (rgb[i].x * 77u + rgb[i].y * 150u + rgb[i].z * 29u) >> 8;
}
