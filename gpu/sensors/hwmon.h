// Reads a GPU's temperature, power and clock from Linux's hwmon files in sysfs.
#pragma once

#include <memory>

#include "gpu/sensors/sensor.h"

namespace gpulab {

// `cardFolder` is the card's sysfs folder, such as /sys/bus/pci/devices/0000:03:00.0. Returns null
// if there is no temperature sensor, as for most integrated GPUs.
std::unique_ptr<Sensor> openHwmonSensor(const QString& cardFolder);

}  // namespace gpulab
