#include "gpu/device/cpu/openblas.h"

#include <cblas.h>

#include "gpu/experiments/matmul/ladder.h"

namespace gpulab::matmul {

Execution openBlas(const CpuJob& job) {
  const auto& [a, b, c, m, n, k, stop] = job;
  const int threads = cpu::openBlasThreads();

  // A call cannot be stopped, so a large product is made in panels of a fraction of a second.
  const int panel = static_cast<int>(std::clamp(3e9 * threads / n / k, 1.0, 1.0 * m));
  for (std::int64_t top = 0; top < m; top += panel) {
    throwIfStopped(stop);
    cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, std::min<int>(panel, m - top), n, k,
                1.0F, a + top * k, k, b, n, 0.0F, c + top * n, n);
  }
  static const QString library = cpu::openBlasName();
  return {.threads = threads, .library = library};
}

}  // namespace gpulab::matmul
