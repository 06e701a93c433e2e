// Threads and blocks that wait for each other by the means of the CUDA libraries.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include <cstdio>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>

namespace cg = cooperative_groups;
const int BLOCKS = 5, THREADS = 128, N = BLOCKS * THREADS;

__global__ void wholeGrid(const int* in, int* out) {
  const cg::grid_group grid = cg::this_grid();
  const int i = grid.thread_rank();
  int value = in[i];
  for (int round = 1; round < 4; ++round) {
    out[i] = value;
    grid.sync();
    value += out[(i + 200 * round) % N];
    grid.sync();
  }
  out[i] = value;
}

__global__ void tiles(const int* in, int* out) {
  const cg::thread_block block = cg::this_thread_block();
  const int i = blockIdx.x * THREADS + threadIdx.x;
  const auto large = cg::tiled_partition<64>(block);
  const auto small = cg::tiled_partition<8>(block);
  out[i] = cg::reduce(large, in[i], cg::plus<int>()) + 3 * cg::inclusive_scan(small, in[i]) +
           cg::reduce(cg::labeled_partition(small, in[i] % 3), in[i], cg::greater<int>());
}

__global__ void namedBarriers(const int* in, int* out) {
  __shared__ int handed[64];
  const int i = blockIdx.x * THREADS + threadIdx.x;
  out[i] = 0;
  if (threadIdx.x < 64) {
    handed[threadIdx.x] = in[i];
    asm volatile("bar.arrive 1, 128;");
  } else {
    asm volatile("bar.sync 1, 128;");
    out[i] = handed[127 - threadIdx.x];
  }
}

__global__ void barrierObject(const int* in, int* out) {
#pragma nv_diag_suppress static_var_with_dynamic_init
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ alignas(16) int cells[THREADS];
  const cg::thread_block block = cg::this_thread_block();
  if (threadIdx.x == 0) init(&barrier, THREADS);
  block.sync();
  cuda::memcpy_async(block, cells, in + blockIdx.x * THREADS, cuda::aligned_size_t<16>(sizeof cells), barrier);
  barrier.arrive_and_wait();
  int value = cells[THREADS - 1 - threadIdx.x];
  for (int round = 1; round < 4; ++round) {
    barrier.arrive_and_wait();
    cells[threadIdx.x] = value;
    auto token = barrier.arrive();
    value *= 2;
    barrier.wait(std::move(token));
    value += cells[(threadIdx.x + 40 * round) % THREADS];
  }
  out[blockIdx.x * THREADS + threadIdx.x] = value;
}

__global__ void pipeline(const int* in, int* out) {
  __shared__ int stages[2][THREADS];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  const cg::thread_block block = cg::this_thread_block();
  auto pipe = cuda::make_pipeline(block, &state);
  int sum = 0;
  for (int used = 0, fetched = 0; used < BLOCKS; ++used) {
    for (; fetched < BLOCKS && fetched < used + 2; ++fetched) {
      pipe.producer_acquire();
      cuda::memcpy_async(block, stages[fetched % 2], in + fetched * THREADS, sizeof stages[0], pipe);
      pipe.producer_commit();
    }
    pipe.consumer_wait();
    sum = 3 * sum + stages[used % 2][(threadIdx.x + 33 * blockIdx.x) % THREADS];
    pipe.consumer_release();
  }
  out[blockIdx.x * THREADS + threadIdx.x] = sum;
}

// Each block waits for the one after it.
__device__ int finished = BLOCKS;
__global__ void relay(const int* in, int* out) {
  cuda::atomic_ref<int, cuda::thread_scope_device> turn(finished);
  const int i = blockIdx.x * THREADS + threadIdx.x;
  if (threadIdx.x == 0) {
    while (turn.load(cuda::memory_order_acquire) != blockIdx.x + 1) continue;
  }
  __syncthreads();
  out[i] = in[i] + (i + THREADS < N ? 2 * out[i + THREADS] : 0);
  __syncthreads();
  if (threadIdx.x == 0) turn.store(blockIdx.x, cuda::memory_order_release);
}

struct Shape {
  __device__ virtual int area() const = 0;
  __device__ virtual ~Shape() {}
};
struct Square : Shape {
  int side;
  __device__ Square(int given) : side(given) {}
  __device__ int area() const override { return side * side; }
};
struct Strip : Shape {
  int* length = (int*)malloc(sizeof(int));
  __device__ Strip(int given) { *length = given; }
  __device__ ~Strip() override { free(length); }
  __device__ int area() const override { return *length; }
};

__device__ Shape* shapes[N];
__global__ void makeShapes(const int* in, int* out) {
  const int i = blockIdx.x * THREADS + threadIdx.x;
  shapes[i] = in[i] % 2 ? (Shape*)new Square(in[i]) : new Strip(in[i]);
  const long long start = clock64();
  while (clock64() < start + 500) continue;
  out[i] = i == 0 && malloc(1 << 30) == nullptr;
}
__global__ void useShapes(const int* in, int* out) {
  const int i = blockIdx.x * THREADS + threadIdx.x;
  out[i] = shapes[N - 1 - i]->area();
  delete shapes[N - 1 - i];
}

int main() {
  int cells[N], *in, *out;
  for (int i = 0; i < N; ++i) cells[i] = i * i % 97;
  cudaMalloc(&in, sizeof cells), cudaMalloc(&out, sizeof cells);
  cudaMemcpy(in, cells, sizeof cells, cudaMemcpyHostToDevice);
  void* arguments[] = {&in, &out};
  for (auto kernel : {wholeGrid, tiles, namedBarriers, barrierObject, pipeline, relay, makeShapes, useShapes}) {
    cudaLaunchCooperativeKernel((void*)kernel, BLOCKS, THREADS, arguments);
    const cudaError_t error = cudaMemcpy(cells, out, sizeof cells, cudaMemcpyDeviceToHost);
    unsigned digest = 0;
    for (int cell : cells) digest = digest * 31 + cell;
    printf("%08x %s\n", digest, cudaGetErrorName(error));
  }
  cudaFree(in), cudaFree(out);
}
