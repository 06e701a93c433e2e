void square(const float* in, float* out, int n) {
  for (int i = 0; i < n; ++i) out[i] = in[i] * in[i];
}
