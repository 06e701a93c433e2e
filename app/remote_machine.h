// The Hardware that a command gets with --via: only the remote machine's devices, under the ids
// that they have there.
#pragma once

#include "gpu/link/remote.h"
#include "gpu/run/hardware.h"

namespace gpulab {

class RemoteMachine : public LocalHardware {
 public:
  // Waits for the connection, and prints the remote command's messages meanwhile. Throws Error, or
  // Stopped on Ctrl+C.
  explicit RemoteMachine(const link::Remote& remote);

  DeviceList findDevices() const override { return devices_; }

 private:
  DeviceList devices_;
};

}  // namespace gpulab
