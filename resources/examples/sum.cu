#include <cstdio>

// Each block adds up its part, in a tree.
__global__ void sum(const int* in, int* out) {
  __shared__ int part[64];
  int t = threadIdx.x;
  part[t] = in[blockIdx.x * blockDim.x + t];
  __syncthreads();
  for (int s = blockDim.x / 2; s > 0; s /= 2) {
    if (t < s) {
      part[t] += part[t + s];
    }
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = part[0];
}

int main() {
  const int blocks = 4, n = blocks * 64;
  int numbers[n], total;
  for (int i = 0; i < n; ++i)
    numbers[i] = i % 10;

  int *in, *sums, *out;
  cudaMalloc(&in, sizeof numbers);
  cudaMalloc(&sums, blocks * sizeof(int));
  cudaMalloc(&out, sizeof(int));
  cudaMemcpy(in, numbers, sizeof numbers,
             cudaMemcpyHostToDevice);

  sum<<<blocks, 64>>>(in, sums);
  sum<<<1, blocks>>>(sums, out);

  cudaMemcpy(&total, out, sizeof(int),
             cudaMemcpyDeviceToHost);
  printf("%d\n", total);
  cudaFree(in);
  cudaFree(sums);
  cudaFree(out);
}
