#pragma once

#include <memory>

#include "gpu/sensors/sensor.h"

namespace gpulab {

// By address, because NVML and CUDA number the cards differently. Null when NVML cannot see it.
std::unique_ptr<Sensor> openNvmlSensor(const QString& pciAddress);

}  // namespace gpulab
