#pragma once

#include "gpu/link/remote.h"
#include "gpu/run/hardware.h"

namespace gpulab {

// What --via makes of a command: every device is the far machine's, under its own id.
class RemoteMachine : public LocalHardware {
 public:
  // Waits for it, and passes on what it says meanwhile. Throws Error, or Stopped on Ctrl+C.
  explicit RemoteMachine(const link::Remote& remote);

  DeviceList findDevices() const override { return devices_; }

 private:
  DeviceList devices_;
};

}  // namespace gpulab
