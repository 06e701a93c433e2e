#include "gpu/run/obstacle.h"

namespace gpulab {

std::optional<Problem> obstacle(const Variant& variant, const DeviceInfo& device) {
  if (variant.role == Role::Cpu || device.kind == DeviceKind::Recorded) return {};
  if (device.kind == DeviceKind::Cpu) return Problem{Code::NeedsGpu};
  if (device.kind == DeviceKind::Simulator &&
      (variant.role == Role::Library || variant.tensorCores))
    return Problem{Code::NotSimulated};
  if (device.capability < variant.capability) {
    return Problem{Code::NeedsNewerGpu,
                   {{"needed", variant.capability}, {"found", device.capability}}};
  }
  if (variant.role == Role::Library && !device.hasBlas) {
    return Problem{Code::NeedsLibrary, {{"library", "cuBLAS"}}};
  }
  return {};
}

bool takesMinutes(const Variant& variant, double work, int threads) {
  return variant.slowAbove > 0 && work > variant.slowAbove * (variant.threaded ? threads : 1);
}

}  // namespace gpulab
