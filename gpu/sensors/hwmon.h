#pragma once

#include <memory>

#include "gpu/sensors/sensor.h"

namespace gpulab {

// Linux's own sensors, for a card's folder such as /sys/bus/pci/devices/0000:03:00.0.
// Null when they give no temperature, as for most graphics that are built into a CPU.
std::unique_ptr<Sensor> openHwmonSensor(const QString& cardFolder);

}  // namespace gpulab
