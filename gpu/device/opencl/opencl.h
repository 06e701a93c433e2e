// Lists the OpenCL devices of all platforms, and opens one as a Device.
#pragma once

#include "gpu/device/device.h"

namespace gpulab::opencl {

// Empty where there is no platform, which is a normal state.
QList<DeviceInfo> findDevices();

std::unique_ptr<Device> openDevice(const DeviceInfo& info);

}  // namespace gpulab::opencl
