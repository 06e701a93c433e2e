// exercise=mirror grid=1 block=8
__global__ void mirror(const int* in, int* out) {
  int tile[8];
  const int i = threadIdx.x;
  tile[i] = in[i];
  __syncthreads();
  out[i] = tile[i] + tile[7 - i];
}
