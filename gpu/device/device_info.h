#pragma once

#include <QList>
#include <QString>
#include <optional>

#include "gpu/problem.h"

namespace gpulab {

enum class DeviceKind { Cpu, Cuda, Recorded, Simulator };

struct DeviceInfo {
  QString id;
  DeviceKind kind = DeviceKind::Cpu;
  QString name;
  int computeUnits = 0;
  int capability = 0;  // 90 for compute capability 9.0.
  qint64 memoryBytes = 0;
  QString pciAddress{};
  bool hasBlas = false;
};

struct DeviceList {
  QList<DeviceInfo> devices;  // The default comes first.
  std::optional<Problem> whyNoCuda{};

  // Throws when the id is unknown or names a GPU that is not here. Empty means the default.
  const DeviceInfo& get(const QString& id) const;
};

}  // namespace gpulab
