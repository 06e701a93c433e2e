#pragma once

#include "gpu/device/device_info.h"
#include "gpu/experiments/experiment.h"

namespace gpulab {

// Why this variant cannot run beside this device, if it cannot.
std::optional<Problem> obstacle(const Variant& variant, const DeviceInfo& device);

bool takesMinutes(const Variant& variant, double work, int threads);

}  // namespace gpulab
