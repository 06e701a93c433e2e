// exercise=prefix-sum grid=1 block=256
__global__ void scan(const int* in, int* out, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    int sum = 0;
    for (int j = 0; j <= i; ++j) sum += in[j];
    out[i] = sum;
  }
}
