#include <vector>

__device__ bool changed;

__global__ void relax(const int* start, const int* target, unsigned* level, int vertices) {
  const int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= vertices || level[v] == ~0u) return;
  for (int edge = start[v]; edge < start[v + 1]; ++edge)
    if (atomicCAS(&level[target[edge]], ~0u, level[v] + 1) == ~0u) changed = true;
}

void search(const int* start, const int* target, int* level, int vertices) {
  std::vector<int> first(vertices, -1);
  first[0] = 0;
  cudaMemcpy(level, first.data(), vertices * sizeof(int), cudaMemcpyHostToDevice);
  bool again;
  do {
    again = false;
    cudaMemcpyToSymbol(changed, &again, sizeof again);
    relax<<<(vertices + 63) / 64, 64>>>(start, target, (unsigned*)level, vertices);
    cudaMemcpyFromSymbol(&again, changed, sizeof again);
  } while (again);
}
