#include "gpu/device/cpu/host.h"

#include <omp.h>

#include <QRegularExpression>
#include <QSysInfo>
#include <algorithm>
#include <climits>

#include "gpu/os/job_limits.h"
#include "gpu/os/machine.h"

namespace gpulab::cpu {
namespace {

const os::JobLimits& jobLimits() {
  static const os::JobLimits limits = os::JobLimits::of(QProcessEnvironment::systemEnvironment());
  return limits;
}

}  // namespace

DeviceInfo describe() {
  QString name = os::processorName();
  name.remove(QRegularExpression(R"(\((R|TM)\)| Processor| CPU)"));
  if (name.isEmpty()) name = QSysInfo::currentCpuArchitecture();
  return {.id = "cpu",
          .kind = DeviceKind::Cpu,
          .name = name.simplified(),
          .computeUnits = threadCount()};
}

int threadCount() { return std::min(omp_get_max_threads(), jobLimits().cores.value_or(INT_MAX)); }

int threadsFor(std::int64_t count, std::int64_t grain) {
  return static_cast<int>(std::clamp<std::int64_t>((count + grain - 1) / grain, 1, threadCount()));
}

std::optional<qint64> freeBytes() {
  const std::optional<qint64> bytes = os::availableBytes();
  if (!bytes) return {};
  // A job is killed at its own limit, however much the machine has.
  return std::min(*bytes, jobLimits().bytes.value_or(*bytes));
}

void parallelFor(std::int64_t count, std::int64_t grain, const Stop& stop,
                 const std::function<void(std::int64_t, std::int64_t)>& work) {
#pragma omp parallel for schedule(dynamic) if (count > grain) num_threads(threadCount())
  for (std::int64_t first = 0; first < count; first += grain) {
    if (!stop.stop_requested()) work(first, std::min(first + grain, count));
  }
  throwIfStopped(stop);
}

}  // namespace gpulab::cpu
