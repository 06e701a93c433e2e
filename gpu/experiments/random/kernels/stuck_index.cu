// GAP's generator. The state is 55 words of 28 bits, and then the position.
__device__ int draw(unsigned* x, int p, int limit) {
  p = (p + 1) % 55;
  x[p] = (x[p] + x[(p + 31) % 55]) % (1 << 28);
  return (long long)x[p] * limit >> 28;  // The product needs 64 bits.
}

extern "C" __global__ void draws(unsigned* state, int* out, int count, int limit) {
  int p = state[55];
  for (int i = 0; i < count; ++i) out[i] = draw(state, p, limit);
  state[55] = p;
}
