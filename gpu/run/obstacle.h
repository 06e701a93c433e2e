#pragma once

#include "gpu/device/device_info.h"
#include "gpu/experiments/experiment.h"

namespace gpulab {

// Why this variant cannot run beside this device, if it cannot.
std::optional<Problem> obstacle(const Variant& variant, const DeviceInfo& device);

// Those of the named variants that the device itself would run.
std::vector<const Variant*> runnableOn(const DeviceInfo& device, const Experiment& experiment,
                                       const QStringList& ids);

// `units` are the threads or compute units of whatever would run it.
bool takesMinutes(const Experiment& experiment, const Parameters& values, const Variant& variant,
                  int units);

// Throws an Error that names the parameter, if it asks for larger groups than the device allows.
void requireGroupsFit(const Demand& demand, const DeviceInfo& device);

}  // namespace gpulab
