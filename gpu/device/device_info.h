// Plain descriptions of the devices that a user can choose, local or remote, and their lookup by
// id.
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
  bool isExclusive = false;                   // Only one process can use it at a time.
  QString platform{};                         // The name of the OpenCL platform.
  bool isCpu = false;                         // True for an OpenCL device that is a CPU.
  QString via{}, machine{};  // On another machine: the command that reaches it, and its host name.

  // The key, unlike the id, is unique across machines. It is never stored in a result.
  QString key() const { return keyOf(id, via); }
  static QString keyOf(const QString& id, const QString& via) {
    return via.isEmpty() ? id : id + '@' + via;
  }
  static QString idOf(const QString& key) { return key.section('@', 0, 0); }
  static QString viaOf(const QString& key) { return key.section('@', 1); }

  bool runsKernels() const { return kind == DeviceKind::Cuda || kind == DeviceKind::OpenCl; }
  bool isGpu() const { return runsKernels() && !isCpu; }
};

struct DeviceList {
  QList<DeviceInfo> devices;  // The default comes first.
  std::optional<Problem> whyNoCuda{};

  // Looks a device up by key, or else by id, and throws if there is none. An empty id gives the
  // default device.
  const DeviceInfo& get(const QString& id) const;
};

}  // namespace gpulab
