#include <utility>

__global__ void begin(int* level, int* frontier, int vertices) {
  const int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v < vertices) level[v] = v == 0 ? 0 : -1;
  if (v == 0) frontier[0] = 0;
}

__global__ void expand(const int* start, const int* target, int* level, const int* frontier, int size, int* next, int* nextSize, int depth) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= size) return;
  for (int edge = start[frontier[i]]; edge < start[frontier[i] + 1]; ++edge)
    if (atomicCAS(&level[target[edge]], -1, depth) == -1) next[atomicAdd(nextSize, 1)] = target[edge];
}

void bfs(const int* rowPtr, const int* columns, int* distance, unsigned count) {
  int *frontier, *next, *nextSize;
  cudaMalloc(&frontier, count * sizeof(int));
  cudaMalloc(&next, count * sizeof(int));
  cudaMallocManaged(&nextSize, sizeof(int));
  begin<<<(count + 127) / 128, 128>>>(distance, frontier, count);
  cudaDeviceSynchronize();
  for (int size = 1, depth = 1; size > 0; ++depth) {
    *nextSize = 0;
    expand<<<(size + 127) / 128, 128>>>(rowPtr, columns, distance, frontier, size, next, nextSize, depth);
    cudaDeviceSynchronize();
    size = *nextSize;
    std::swap(frontier, next);
  }
  for (int* each : {frontier, next, nextSize}) cudaFree(each);
}
