#pragma once

#include <QList>
#include <QStringList>
#include <optional>

#include "gpu/problem.h"

namespace gpulab {

enum class DeviceKind { Cpu, Cuda, OpenCl, Recorded, Simulator };

struct DeviceInfo {
  QString id;
  DeviceKind kind = DeviceKind::Cpu;
  QString name;
  int computeUnits = 0;
  int capability = 0;  // 90 for compute capability 9.0.
  qint64 memoryBytes = 0;
  QString pciAddress{};
  QStringList libraries{};  // Such as "cuBLAS".
  int largestGroup = 1024;
  int threadsPerUnit = 0, groupsPerUnit = 0;  // What a compute unit holds at once, where known.
  QString platform{};                         // OpenCL's.
  bool isCpu = false;                         // An OpenCL device may be.

  bool runsKernelsHere() const { return kind == DeviceKind::Cuda || kind == DeviceKind::OpenCl; }
  bool isGpuHere() const { return runsKernelsHere() && !isCpu; }
};

struct DeviceList {
  QList<DeviceInfo> devices;  // The default comes first.
  std::optional<Problem> whyNoCuda{};

  // Throws when the id is unknown or names a GPU that is not here. Empty means the default.
  const DeviceInfo& get(const QString& id) const;
};

}  // namespace gpulab
