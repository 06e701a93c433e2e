// GAP's generator. The state is 55 words of 28 bits, and then the position.
int draw(global uint* x, int position, int limit) {
  const int p = position = (position + 1) % 55;
  x[p] = (x[p] + x[(p + 31) % 55]) % (1 << 28);
  return (long)x[p] * limit >> 28;  // The product needs 64 bits.
}

kernel void draws(global uint* state, global int* out, int count, int limit) {
  int p = state[55];
  for (int i = 0; i < count; ++i) out[i] = draw(state, p, limit);
  state[55] = p;
}
