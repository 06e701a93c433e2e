// A kernel fails in the way that the argument names, and every later call repeats its error.
#include <cassert>
#include <cstdio>
#include <cstring>
#define SHOW(call) printf("%s: %s\n", #call, cudaGetErrorName(call))

__global__ void fail(char how, int* data) {
  if (how == 'n') *(volatile int*)(size_t)data[0] = 1;
  if (how == 'o') data[20] = 1;
  if (how == 'm') *(volatile int*)((char*)data + 1 + data[0]) = 1;
  if (how == 'a') assert(data[0] == 1);
  if (how == 't') __trap();
}

int main(int, char** argv) {
  int *data, *more, count = 0, host = 0;
  cudaDeviceProp properties;
  cudaMalloc(&data, 64);
  cudaMemset(data, 0, 64);
  fail<<<1, 1>>>(argv[1][0], data);
  SHOW(cudaGetLastError());
  SHOW(cudaDeviceSynchronize());
  SHOW(cudaGetLastError());
  SHOW(cudaGetLastError());
  SHOW(cudaGetDeviceCount(&count));
  SHOW(cudaGetDeviceProperties(&properties, 0));
  SHOW(cudaSetDevice(0));
  SHOW(cudaMalloc(&more, 4));
  SHOW(cudaMemcpy(&host, data, 4, cudaMemcpyDeviceToHost));
  cudaGetLastError();
  fail<<<1, 1>>>(' ', data);
  SHOW(cudaPeekAtLastError());
  SHOW(cudaFree(data));
  SHOW(cudaDeviceReset());
}
