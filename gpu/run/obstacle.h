// Decides, before anything runs, whether a variant can run on a device and would finish in
// reasonable time.
#pragma once

#include "gpu/device/device_info.h"
#include "gpu/experiments/experiment.h"

namespace gpulab {

// Why this variant cannot run when this device is selected, or nothing if it can.
std::optional<Problem> obstacle(const Variant& variant, const DeviceInfo& device);

// The variants among `ids` that can run on the device itself. CPU variants are left out.
std::vector<const Variant*> runnableOn(const DeviceInfo& device, const Experiment& experiment,
                                       const QStringList& ids);

// `units` are the threads or compute units of whatever would run it.
bool takesMinutes(const Experiment& experiment, const Parameters& values, const Variant& variant,
                  int units);

// Throws an Error that names the parameter, if it asks for larger groups than the device allows.
void requireGroupsFit(const Demand& demand, const DeviceInfo& device);

}  // namespace gpulab
