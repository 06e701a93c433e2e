#include "gpu/device/cpu/openblas.h"

#include <cblas.h>

#include <QStringList>

#include "gpu/device/cpu/host.h"

// These functions are undocumented and exist only in DYNAMIC_ARCH builds, so they are weak.
extern "C" {
[[gnu::weak]] void gotoblas_dynamic_init();
[[gnu::weak]] void gotoblas_dynamic_quit();
}

namespace gpulab::cpu {

void matchOpenBlasToCpu() {
  if (openblas_get_num_threads() > threadCount()) openblas_set_num_threads(threadCount());
#if defined(__x86_64__)
  if (!gotoblas_dynamic_init || qEnvironmentVariableIsSet("OPENBLAS_CORETYPE")) return;
  const bool avx512 = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
  QStringList fitting{"SkylakeX", "Cooperlake", "SapphireRapids"};
  if (!avx512) fitting << "Haswell" << "Zen";
  if (!__builtin_cpu_supports("avx2") || fitting.contains(openblas_get_corename())) return;

  qputenv("OPENBLAS_CORETYPE", avx512 ? "SkylakeX" : "Haswell");
  gotoblas_dynamic_quit();
  gotoblas_dynamic_init();
#endif
}

QString openBlasName() {
  return QString(openblas_get_config()).section(' ', 0, 1) + ", " + openblas_get_corename();
}

int openBlasThreads() { return openblas_get_num_threads(); }

}  // namespace gpulab::cpu
