#include "gpu/os/machine.h"

#include <QFile>
#include <QRegularExpression>

namespace gpulab::os {
namespace {

QString systemField(const QString& path, const QString& name) {
  const QRegularExpression line("^" + name + R"(\s*:\s*(.*)$)",
                                QRegularExpression::MultilineOption);
  return line.match(systemFile(path)).captured(1);
}

}  // namespace

QString processorName() { return systemField("/proc/cpuinfo", "model name"); }

std::optional<qint64> availableBytes() {
  const QString available = systemField("/proc/meminfo", "MemAvailable");
  if (available.isEmpty()) return {};
  return available.section(' ', 0, 0).toLongLong() * 1024;
}

QString pciFolder(const QString& address) { return "/sys/bus/pci/devices/" + address.toLower(); }

QString systemFile(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

}  // namespace gpulab::os
