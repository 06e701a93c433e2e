#include "tests/support/debugged.h"

namespace gpulab::test {
namespace {

using HostHeap = Debugged;

TEST_F(HostHeap, AnArrayKeepsItsBoundsAfterAFailedRealloc) {
  run(R"(#include <cstdlib>
__global__ void fill(int* cells) { cells[threadIdx.x] = 1; }
int main() {
  int* cells;
  cudaMalloc(&cells, 20);
  fill<<<1, 5>>>(cells);
  int* host = (int*)malloc(16);
  if (realloc(host, size_t(1) << 62)) return 1;
  cudaMemcpy(host, cells, 20, cudaMemcpyDeviceToHost);
})");
  EXPECT_EQ(std::ranges::count(log.findings, Cause::PastHostArray, &Finding::cause), 1);
}

}  // namespace
}  // namespace gpulab::test
