// Kernels that do nothing but arithmetic, to measure how much of it a GPU can do. Each thread
// writes how many multiply-adds it has done, which it knows from their result.
#if defined(__CUDA_ARCH_FEAT_SM90_ALL)
#include "../../experiments/matmul/kernels/hopper.cuh"
#else
#include <cuda_bf16.h>
#endif

constexpr int CHAINS = 16;

// In each round, a thread does 64 * CHAINS multiply-adds.
extern "C" __global__ void fp32(const float* one, float* out, int rounds) {
  const float factor = *one;
  float x[CHAINS];
  for (int i = 0; i < CHAINS; ++i) x[i] = threadIdx.x + i;
  for (int round = 0; round < rounds; ++round)
#pragma unroll
    for (int i = 0; i < 64 * CHAINS; ++i) x[i % CHAINS] = x[i % CHAINS] * factor + 1;
  float total = 0;
  for (int i = 0; i < CHAINS; ++i) total += x[i] - (threadIdx.x + i);
  out[blockIdx.x * blockDim.x + threadIdx.x] = total;
}

// In each round, a warp does 16 x 256 x 16 multiply-adds in BF16, or a quarter of that in TF32.
template <typename Cell, int SUMS>
__device__ void onTensorCores(const float* one, float* out, int rounds) {
  float sum[SUMS] = {};
#if defined(__CUDA_ARCH_FEAT_SM90_ALL)
  __shared__ __align__(1024) Cell ones[256 * 128 / sizeof(Cell)];
  for (int i = threadIdx.x; i < sizeof ones / sizeof(Cell); i += blockDim.x) ones[i] = Cell(*one);
  showToEngine();
  __syncthreads();  // The tile is full before it is read.
  for (int round = 0; round < rounds; round += 4) {
    beginBatch();
    for (int i = 0; i < 4; ++i) startProduct(sum, ones, ones, true);
    endBatch();
    waitForSums(sum);
  }
#elif __CUDA_ARCH__ >= 800
  const unsigned bits = __float_as_uint(*one), ones = sizeof(Cell) == 2 ? bits | bits >> 16 : bits;
  for (int round = 0; round < rounds; ++round)
#pragma unroll
    for (int i = 0; i < SUMS; i += 4) {
#define MMA(shape)                                                                  \
  asm volatile("mma.sync.aligned." shape                                            \
               ".f32 {%0,%1,%2,%3}, {%4,%4,%4,%4}, {%4,%4}, {%0,%1,%2,%3};"         \
               : "+f"(sum[i]), "+f"(sum[i + 1]), "+f"(sum[i + 2]), "+f"(sum[i + 3]) \
               : "r"(ones))
      if (sizeof(Cell) == 2)
        MMA("m16n8k16.row.col.f32.bf16.bf16");
      else
        MMA("m16n8k8.row.col.f32.tf32.tf32");
    }
#endif
  float total = 0;
  for (const float each : sum) total += each;
  out[blockIdx.x * blockDim.x + threadIdx.x] = total;
}

extern "C" __global__ void __launch_bounds__(128) bf16(const float* one, float* out, int rounds) {
  onTensorCores<__nv_bfloat16, 128>(one, out, rounds);
}

extern "C" __global__ void __launch_bounds__(128) tf32(const float* one, float* out, int rounds) {
  onTensorCores<float, 64>(one, out, rounds);
}
