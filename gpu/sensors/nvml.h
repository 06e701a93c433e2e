// Reads an NVIDIA card's temperature, power, clock and throttling through NVML, loaded at run time.
#pragma once

#include <memory>

#include "gpu/sensors/sensor.h"

namespace gpulab {

// Takes a PCI address, because NVML and CUDA number the cards differently. Returns null if NVML
// cannot find the card.
std::unique_ptr<Sensor> openNvmlSensor(const QString& pciAddress);

}  // namespace gpulab
