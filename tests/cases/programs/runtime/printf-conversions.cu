// The corners of a kernel's printf: stars, ties in rounding, narrow lengths and odd values.
#include <cstdio>

__global__ void print(double half, float infinity, const char* missing) {
  printf("[%*d] [%-*d] [%*d]\n", 6, 42, 5, 7, -4, 1);
  printf("[%.0f] [%.0f] [%.0f] [%.1f] [%.2f] [%.20f]\n", half, 1 + half, 2 + half, 0.25, 0.125, 0.1);
  printf("[%hd] [%hu] [%lu] [%lld]\n", 70000, 70000, ~0UL, -5LL);
  printf("[%f] [%F] [%e] [%g] [%#g] [%a] [%+.3e]\n", infinity, -infinity, 0.0, 1e5, 1.0, half, 12345.678);
  printf("[%p] [%p] [%s] [%5c] [%-3c] [%%] [%.2s]\n", (void*)0x1234, missing, missing, 'x', 'y', "abc");
  const int taken = printf("%d %s\n", 1, "two");
  const int none = printf("none\n");
  printf("returns %d %d\n", taken, none);
}

int main() {
  print<<<1, 1>>>(0.5, 1 / 0.0f, nullptr);
  return cudaDeviceSynchronize();
}
