extern "C" __global__ void kernel(int stride) {
  __shared__ volatile int tile[32 * 33];
  tile[threadIdx.x * stride] = 0;
}
