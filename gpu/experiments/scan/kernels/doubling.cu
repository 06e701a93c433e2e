// One round, over the whole array. The host launches it for the distances 1, 2, 4 and so on, from
// one buffer into another and back.
extern "C" __global__ void scan(const int* in, int* out, int count, int distance) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = in[i] + (i >= distance ? in[i - distance] : 0);
}
