// The interface through which the runner finds and opens devices and sensors. Tests substitute a
// fake one.
#pragma once

#include <atomic>

#include "gpu/device/ceilings/ceilings.h"
#include "gpu/sensors/sensor.h"

namespace gpulab {

namespace link {
class Remotes;
}

// This machine, and the remote machines that it is linked to. Safe to call from any thread.
class Hardware {
 public:
  Hardware();
  virtual ~Hardware();

  virtual DeviceList findDevices() const = 0;
  virtual std::unique_ptr<Device> openDevice(const DeviceInfo& info) const = 0;
  // Null when the device has none.
  virtual std::unique_ptr<Sensor> openSensor(const DeviceInfo& info) const = 0;
  virtual std::optional<qint64> freeHostBytes() const = 0;
  virtual Ceilings ceilingsOf(Device& device) const { return measureCeilings(device); }

  link::Remotes& remotes() const { return *remotes_; }
  // Like openSensor(), but also for a device on a remote machine.
  std::unique_ptr<Sensor> sensorOf(const DeviceInfo& info) const;

  // Set, and never cleared, after a sticky CUDA error, which makes every later CUDA call in this
  // process fail.
  mutable std::atomic<bool> hasStickyCudaError = false;

 private:
  std::unique_ptr<link::Remotes> remotes_;
};

class LocalHardware : public Hardware {
 public:
  DeviceList findDevices() const override;
  std::unique_ptr<Device> openDevice(const DeviceInfo& info) const override;
  std::unique_ptr<Sensor> openSensor(const DeviceInfo& info) const override;
  std::optional<qint64> freeHostBytes() const override;
};

}  // namespace gpulab
