#pragma once

#include "gpu/device/device.h"

namespace gpulab::cuda {

// Throws, with the reason, when there is no usable driver or GPU.
QList<DeviceInfo> findDevices();

std::unique_ptr<Device> openDevice(const DeviceInfo& info);

// The resource that holds a kernel's machine code.
QString binaryOf(const Kernel& kernel);

}  // namespace gpulab::cuda
