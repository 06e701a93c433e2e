#include "gpu/device/cpu/host.h"

#include <omp.h>

#include <QRegularExpression>
#include <QSysInfo>
#include <algorithm>
#include <climits>

#include "gpu/device/cpu/job_limits.h"

namespace gpulab::cpu {
namespace {

const JobLimits& jobLimits() {
  static const JobLimits limits = JobLimits::of(QProcessEnvironment::systemEnvironment());
  return limits;
}

QString systemField(const QString& path, const QString& name) {
  const QRegularExpression line("^" + name + R"(\s*:\s*(.*)$)",
                                QRegularExpression::MultilineOption);
  return line.match(systemFile(path)).captured(1);
}

}  // namespace

DeviceInfo describe() {
  QString name = systemField("/proc/cpuinfo", "model name");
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
  const QString available = systemField("/proc/meminfo", "MemAvailable");
  if (available.isEmpty()) return {};
  const qint64 bytes = available.section(' ', 0, 0).toLongLong() * 1024;
  // A job is killed at its own limit, however much the machine has.
  return std::min(bytes, jobLimits().bytes.value_or(bytes));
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
