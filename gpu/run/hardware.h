#pragma once

#include <atomic>

#include "gpu/device/ceilings/ceilings.h"
#include "gpu/sensors/sensor.h"

namespace gpulab {

namespace link {
class Remotes;
}

// The machine that runs the experiments, and those that it reaches. Safe to call from any thread.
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
  // Wherever the device is.
  std::unique_ptr<Sensor> sensorOf(const DeviceInfo& info) const;

  // Set for good by an error that spoils CUDA for the whole process.
  mutable std::atomic<bool> cudaIsSpoilt = false;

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
