// cover=1024 block=128
__device__ int coRank(int k, const int* a, int m, const int* b, int n) {
  int low = max(0, k - n), high = min(k, m);
  while (low < high) {
    const int i = (low + high) / 2;
    if (a[i] <= b[k - i - 1]) low = i + 1;
    else high = i;
  }
  return low;
}

__global__ void mergeKernel(int* A, int sizeA, int* B, int sizeB, int* C) {
  const int first = 8 * (blockIdx.x * blockDim.x + threadIdx.x), last = min(first + 8, sizeA + sizeB);
  if (first >= last) return;
  int i = coRank(first, A, sizeA, B, sizeB), j = first - i;
  for (int k = first; k < last; ++k) C[k] = j == sizeB || (i < sizeA && A[i] <= B[j]) ? A[i++] : B[j++];
}
