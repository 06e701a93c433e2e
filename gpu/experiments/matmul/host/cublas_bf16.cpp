#include "gpu/experiments/matmul/ladder.h"

namespace gpulab::matmul {

// It gets the same inputs as our wgmma kernels, and like them gives C in FP32:
//
//   cublasGemmEx(handle, CUBLAS_OP_T, CUBLAS_OP_N, n, m, k, &one,
//                b, CUDA_R_16BF, pitch, a, CUDA_R_16BF, pitch, &zero, c, CUDA_R_32F, n,
//                CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
Execution cublasBf16(const GpuJob& job) {
  Blas& blas = job.device.blas();
  blas.multiplyBf16(job.a, job.b, job.c, job.m, job.n, job.k, bf16Pitch(job.k));
  return {.library = blas.name()};
}

}  // namespace gpulab::matmul
