#include "gpu/run/obstacle.h"

#include <QFile>

#include "gpu/device/kernel.h"

namespace gpulab {

std::optional<Problem> obstacle(const Variant& variant, const DeviceInfo& device) {
  if (variant.role == Role::Cpu || device.kind == DeviceKind::Recorded) return {};
  if (device.kind == DeviceKind::Cpu) return Problem{Code::NeedsGpu};
  if (device.kind == DeviceKind::OpenCl) {
    if (variant.role == Role::Ceiling || QFile::exists(openClSourceOf(variant.source))) return {};
    return Problem{Code::NeedsCuda};
  }
  if (variant.onlyOpenCl()) return Problem{Code::NeedsOpenCl};
  if (device.kind == DeviceKind::Simulator &&
      (variant.role == Role::Library || variant.onlyThatCapability))
    return Problem{Code::NotSimulated};
  if (device.capability < variant.capability ||
      (variant.onlyThatCapability && device.capability != variant.capability)) {
    return Problem{Code::NeedsNewerGpu,
                   {{key::needed, variant.capability}, {key::foundNumber, device.capability}}};
  }
  if (variant.role == Role::Library && !device.libraries.contains(variant.library))
    return Problem{Code::NeedsLibrary, {{key::library, variant.library}}};
  return {};
}

std::vector<const Variant*> runnableOn(const DeviceInfo& device, const Experiment& experiment,
                                       const QStringList& ids) {
  std::vector<const Variant*> runnable;
  for (const Variant& variant : experiment.variants) {
    if (ids.contains(variant.id) && variant.role != Role::Cpu && !obstacle(variant, device))
      runnable.push_back(&variant);
  }
  return runnable;
}

bool takesMinutes(const Experiment& experiment, const Parameters& values, const Variant& variant,
                  int units) {
  if (variant.slowAbove == 0) return false;
  return experiment.effortOf(values, variant) > variant.slowAbove * (variant.threaded ? units : 1);
}

void requireGroupsFit(const Demand& demand, const DeviceInfo& device) {
  if (demand.groupSize <= device.largestGroup) return;
  throw Error(Code::GroupTooLarge, {{key::field, demand.groupField},
                                    {key::threads, demand.groupSize},
                                    {key::maximum, device.largestGroup}});
}

}  // namespace gpulab
