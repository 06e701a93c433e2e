#include "gpu/device/cpu/host.h"

#include <omp.h>

#include <QFile>
#include <QRegularExpression>
#include <QSysInfo>
#include <algorithm>

namespace gpulab::cpu {
namespace {

QString systemFile(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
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

int threadCount() { return omp_get_max_threads(); }

int threadsFor(std::int64_t count, std::int64_t grain) {
  return static_cast<int>(std::clamp<std::int64_t>((count + grain - 1) / grain, 1, threadCount()));
}

std::optional<qint64> freeBytes() {
  const QString available = systemField("/proc/meminfo", "MemAvailable");
  if (available.isEmpty()) return {};
  const qint64 bytes = available.section(' ', 0, 0).toLongLong() * 1024;
  // A container is killed at its own limit, however much the machine has.
  const qint64 limit = systemFile("/sys/fs/cgroup/memory.max").toLongLong();
  return limit > 0 ? std::min(bytes, limit) : bytes;
}

void parallelFor(std::int64_t count, std::int64_t grain, const Stop& stop,
                 const std::function<void(std::int64_t, std::int64_t)>& work) {
#pragma omp parallel for schedule(dynamic) if (count > grain)
  for (std::int64_t first = 0; first < count; first += grain) {
    if (!stop.stop_requested()) work(first, std::min(first + grain, count));
  }
  throwIfStopped(stop);
}

}  // namespace gpulab::cpu
