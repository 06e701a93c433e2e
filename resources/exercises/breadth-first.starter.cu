// exercise=breadth-first
__global__ void advance(const int* start, const int* target, int* level, int vertices, int depth) {
  const int v = blockIdx.x * blockDim.x + threadIdx.x;
  if (v >= vertices || level[v] != depth) return;
  for (int edge = start[v]; edge < start[v + 1]; ++edge)
    if (level[target[edge]] == -1) level[target[edge]] = depth + 1;
}

// This runs on the host. The arrays are on the GPU.
void search(const int* start, const int* target, int* level, int vertices) {
  cudaMemset(level, 0xff, vertices * sizeof(int));  // Every bit set is -1.
  cudaMemset(level, 0, sizeof(int));
  advance<<<(vertices + 255) / 256, 256>>>(start, target, level, vertices, 0);
}
