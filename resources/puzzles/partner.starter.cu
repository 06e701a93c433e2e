// exercise=partner grid=1 block=8
__global__ void pairs(const int* in, int* out) {
  const int i = threadIdx.x;
  const int mine = in[i];
  out[i] = mine + in[i ^ 1];
}
