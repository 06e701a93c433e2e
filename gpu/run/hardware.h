#pragma once

#include "gpu/device/ceilings/ceilings.h"
#include "gpu/sensors/sensor.h"

namespace gpulab {

// The machine that runs the experiments. Safe to call from any thread.
class Hardware {
 public:
  virtual ~Hardware() = default;

  virtual DeviceList findDevices() const = 0;
  virtual std::unique_ptr<Device> openDevice(const DeviceInfo& info) const = 0;
  // Null when the device has none.
  virtual std::unique_ptr<Sensor> openSensor(const DeviceInfo& info) const = 0;
  virtual std::optional<qint64> freeHostBytes() const = 0;
  virtual Ceilings ceilingsOf(Device& device) const { return measureCeilings(device); }
};

class LocalHardware : public Hardware {
 public:
  DeviceList findDevices() const override;
  std::unique_ptr<Device> openDevice(const DeviceInfo& info) const override;
  std::unique_ptr<Sensor> openSensor(const DeviceInfo& info) const override;
  std::optional<qint64> freeHostBytes() const override;
};

}  // namespace gpulab
