#include "gpu/experiments/transpose/ladder.h"

namespace gpulab::transpose {

// cuBLAS has no transpose as such. geam computes 1 * transposed(in) + 0 * out, on floats:
//
//   cublasSgeam(handle, CUBLAS_OP_T, CUBLAS_OP_N, height, width,
//               &one, in, width, &zero, out, height, out, height);
Execution cublas(const GpuJob& job) {
  Blas& blas = job.device.blas();
  blas.transpose(job.in, job.out, job.width, job.height);
  return {.library = blas.name()};
}

}  // namespace gpulab::transpose
