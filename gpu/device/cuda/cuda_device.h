// Lists NVIDIA GPUs, and opens one as a Device that uses the CUDA driver API.
#pragma once

#include "gpu/device/device.h"

namespace gpulab::cuda {

// Throws, with the reason, when there is no usable driver or GPU. A card that can run no kernel
// is left out.
QList<DeviceInfo> findDevices();

std::unique_ptr<Device> openDevice(const DeviceInfo& info);

}  // namespace gpulab::cuda
