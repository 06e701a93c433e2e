#include "gpu/run/hardware.h"

#include "gpu/device/cpu/host.h"
#include "gpu/device/cuda/cuda_device.h"
#include "gpu/device/opencl/opencl.h"
#include "gpu/device/sim/simulated_device.h"
#include "gpu/link/remotes.h"
#include "gpu/os/machine.h"
#include "gpu/results/recordings.h"
#include "gpu/sensors/hwmon.h"
#include "gpu/sensors/nvml.h"

namespace gpulab {

Hardware::Hardware() : remotes_(std::make_unique<link::Remotes>()) {}
Hardware::~Hardware() = default;

std::unique_ptr<Sensor> Hardware::sensorOf(const DeviceInfo& info) const {
  return info.via.isEmpty() ? openSensor(info) : remotes_->openSensor(info);
}

DeviceList LocalHardware::findDevices() const {
  DeviceList list;
  try {
    list.devices = cuda::findDevices();
  } catch (const Error& error) {
    list.whyNoCuda = error.problem();
  }
  QList<DeviceInfo> rest{recordings::device(), cpu::describe(), sim::describe()};
  for (const DeviceInfo& each : opencl::findDevices()) (each.isGpu() ? list.devices : rest) << each;
  list.devices << rest;
  return list;
}

std::unique_ptr<Device> LocalHardware::openDevice(const DeviceInfo& info) const {
  return info.kind == DeviceKind::OpenCl ? opencl::openDevice(info) : cuda::openDevice(info);
}

std::unique_ptr<Sensor> LocalHardware::openSensor(const DeviceInfo& info) const {
  if (info.pciAddress.isEmpty()) return nullptr;
  if (auto sensor = openNvmlSensor(info.pciAddress)) return sensor;
  return openHwmonSensor(os::pciFolder(info.pciAddress));
}

std::optional<qint64> LocalHardware::freeHostBytes() const { return cpu::freeBytes(); }

}  // namespace gpulab
