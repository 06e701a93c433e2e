// exercise=window cover=4 block=4
__global__ void window(const int* in, int* out, int n) {
  __shared__ int tile[5];
  const int x = threadIdx.x, i = blockIdx.x * 4 + x;
  tile[x] = in[i];
  __syncthreads();
  out[i] = tile[x] + tile[x + 1];
}
