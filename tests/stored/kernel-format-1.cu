// experiment=transpose width=32 height=32 cover=32,32 block=32,8
// Build and run: nvcc -O2 program.cu -o program && ./program
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

// One spare column puts the 32 cells of a tile's column in 32 different banks.
constexpr int TILE = 32, BLOCK_ROWS = 8;

extern "C" __global__ void transpose(const int* in, int* out, int width, int height) {
  __shared__ int tile[TILE][TILE + 1];
  const int left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  const int x = threadIdx.x;

  for (int turn = 0; turn < TILE / BLOCK_ROWS; ++turn) {
    const int y = turn * BLOCK_ROWS + threadIdx.y;
    if (left + x < width && top + y < height) tile[y][x] = in[(top + y) * width + left + x];
  }
  __syncthreads();  // A thread writes out cells that other threads brought in.

  for (int turn = 0; turn < TILE / BLOCK_ROWS; ++turn) {
    const int y = turn * BLOCK_ROWS + threadIdx.y;
    if (top + x < height && left + y < width) out[(left + y) * height + top + x] = tile[x][y];
  }
}

// Any CUDA call can fail, and only its result says so.
#define CHECK(call)                                                          \
  do {                                                                       \
    const cudaError_t error = (call);                                        \
    if (error == cudaSuccess) break;                                         \
    fprintf(stderr, "Line %d: %s\n", __LINE__, cudaGetErrorString(error));   \
    exit(2);                                                                 \
  } while (0)

int main() {
  const int width = 32, height = 32;
  std::vector<int> in(width * height), out(width * height);
  for (int i = 0; i < width * height; ++i) in[i] = i;

  // The GPU has memory of its own: allocate there, and copy the input over.
  const size_t bytes = in.size() * sizeof(int);
  int *inOnGpu, *outOnGpu;
  CHECK(cudaMalloc(&inOnGpu, bytes));
  CHECK(cudaMalloc(&outOnGpu, bytes));
  CHECK(cudaMemcpy(inOnGpu, in.data(), bytes, cudaMemcpyHostToDevice));

  const dim3 block(32, 8);
  const dim3 grid((width + 31) / 32, (height + 31) / 32);
  transpose<<<grid, block>>>(inOnGpu, outOnGpu, width, height);
  CHECK(cudaGetLastError());       // Was the launch accepted?
  CHECK(cudaDeviceSynchronize());  // Did the kernel end well?

  CHECK(cudaMemcpy(out.data(), outOnGpu, bytes, cudaMemcpyDeviceToHost));
  CHECK(cudaFree(inOnGpu));
  CHECK(cudaFree(outOnGpu));

  int wrong = 0;
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) wrong += out[x * height + y] != in[y * width + x];
  printf("Wrong cells: %d of %d\n", wrong, width * height);
  return wrong > 0;
}
