// exercise=merge cover=256 block=256
__global__ void merge(const int* a, int m, const int* b, int n, int* c) {
  if (blockIdx.x > 0 || threadIdx.x > 0) return;
  for (int i = 0, j = 0; i + j < m + n;) {
    const int k = i + j;
    c[k] = j == n || (i < m && a[i] <= b[j]) ? a[i++] : b[j++];
  }
}
