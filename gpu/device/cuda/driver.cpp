#include "gpu/device/cuda/driver.h"

#include "gpu/device/cuda/toolkit.h"

namespace gpulab::cuda {
namespace {

constexpr int toolkitMajor = CUDA_VERSION / 1000;

Error oldDriver() { return Error(Code::OldDriver, {{key::needed, toolkitMajor}}); }

}  // namespace

Driver::Driver() {
  int supported = 0;
  version(&supported);
  if (supported / 1000 < std::min(toolkitVersions)) throw oldDriver();
  init(0U);
}

QFunctionPointer Driver::find(const char* name) {
  if (!library_.load()) throw Error(Code::NoDriver);
  const QFunctionPointer found = library_.resolve(name);
  if (!found) throw oldDriver();
  return found;
}

void Driver::check(CUresult result, const char* call) const {
  if (result == CUDA_SUCCESS) return;
  if (result == CUDA_ERROR_NO_DEVICE || result == CUDA_ERROR_STUB_LIBRARY) {
    throw Error(Code::NoDriver);
  }
  if (result == CUDA_ERROR_UNSUPPORTED_PTX_VERSION) throw oldDriver();
  if (result == CUDA_ERROR_DEVICE_UNAVAILABLE) throw Error(Code::GpuInUse);
  const char* name = nullptr;
  errorName.unchecked()(result, &name);
  throw Error(Code::CudaError,
              {{key::call, call}, {key::error, name ? name : QString::number(result)}});
}

}  // namespace gpulab::cuda
