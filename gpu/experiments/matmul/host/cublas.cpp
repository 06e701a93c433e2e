#include "gpu/experiments/matmul/ladder.h"

namespace gpulab::matmul {

// cuBLAS reads matrices by columns, so it sees ours transposed. Asking it for B * A gives our C:
//
//   cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, m, k, &one, b, n, a, k, &zero, c, n);
Execution cublas(const GpuJob& job) {
  Blas& blas = job.device.blas();
  blas.multiply(job.a, job.b, job.c, job.m, job.n, job.k);
  return {.library = blas.name()};
}

}  // namespace gpulab::matmul
