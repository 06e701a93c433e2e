// NVIDIA's driver API, loaded at run time. Construction throws when it is missing or too old.
#pragma once

#include <cuda.h>

#include <QLibrary>
#include <memory>
#include <type_traits>

#include "gpu/problem.h"

namespace gpulab::cuda {

class Driver {
  QLibrary library_{"cuda", 1};

 public:
  template <typename Function>
  class Call {
   public:
    Call(Driver& driver, const char* name)
        : driver_(driver), name_(name), function_(reinterpret_cast<Function*>(driver.find(name))) {}

    template <typename... Arguments>
    void operator()(Arguments... arguments) const {
      driver_.check(function_(arguments...), name_);
    }
    // For destructors, where a failure can no longer be acted on.
    Function* unchecked() const { return function_; }

   private:
    Driver& driver_;
    const char* name_;
    Function* function_;
  };

  Driver();
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;

  // The symbol names are spelled out, since a newer cuda.h maps some of these functions to versions
  // that older drivers do not export.
  Call<decltype(cuInit)> init{*this, "cuInit"};
  Call<decltype(cuDriverGetVersion)> version{*this, "cuDriverGetVersion"};
  Call<decltype(cuGetErrorName)> errorName{*this, "cuGetErrorName"};
  Call<decltype(cuDeviceGetCount)> deviceCount{*this, "cuDeviceGetCount"};
  Call<decltype(cuDeviceGet)> device{*this, "cuDeviceGet"};
  Call<decltype(cuDeviceGetName)> deviceName{*this, "cuDeviceGetName"};
  Call<decltype(cuDeviceGetAttribute)> attribute{*this, "cuDeviceGetAttribute"};
  Call<decltype(cuDeviceGetPCIBusId)> pciAddress{*this, "cuDeviceGetPCIBusId"};
  Call<decltype(cuDeviceTotalMem)> totalMemory{*this, "cuDeviceTotalMem_v2"};
  Call<decltype(cuDevicePrimaryCtxRetain)> retainContext{*this, "cuDevicePrimaryCtxRetain"};
  Call<decltype(cuDevicePrimaryCtxRelease)> releaseContext{*this, "cuDevicePrimaryCtxRelease_v2"};
  Call<decltype(cuDevicePrimaryCtxReset)> resetContext{*this, "cuDevicePrimaryCtxReset_v2"};
  Call<decltype(cuCtxSetCurrent)> useContext{*this, "cuCtxSetCurrent"};
  Call<decltype(cuStreamSynchronize)> synchronize{*this, "cuStreamSynchronize"};
  Call<decltype(cuMemGetInfo)> memoryInfo{*this, "cuMemGetInfo_v2"};
  Call<decltype(cuMemAlloc)> allocate{*this, "cuMemAlloc_v2"};
  Call<decltype(cuMemFree)> release{*this, "cuMemFree_v2"};
  Call<decltype(cuMemcpyHtoD)> copyIn{*this, "cuMemcpyHtoD_v2"};
  Call<decltype(cuMemcpyDtoH)> copyOut{*this, "cuMemcpyDtoH_v2"};
  Call<decltype(cuMemcpyDtoDAsync)> copyWithin{*this, "cuMemcpyDtoDAsync_v2"};
  Call<decltype(cuMemsetD8Async)> fill{*this, "cuMemsetD8Async"};
  Call<decltype(cuModuleLoadData)> loadModule{*this, "cuModuleLoadData"};
  Call<decltype(cuModuleUnload)> unloadModule{*this, "cuModuleUnload"};
  Call<decltype(cuModuleGetFunction)> function{*this, "cuModuleGetFunction"};
  Call<decltype(cuModuleGetGlobal)> variable{*this, "cuModuleGetGlobal_v2"};
  Call<decltype(cuFuncGetAttribute)> functionAttribute{*this, "cuFuncGetAttribute"};
  Call<decltype(cuFuncSetAttribute)> setFunctionAttribute{*this, "cuFuncSetAttribute"};
  Call<decltype(cuOccupancyMaxActiveBlocksPerMultiprocessor)> maxActiveBlocks{
      *this, "cuOccupancyMaxActiveBlocksPerMultiprocessor"};
  Call<decltype(cuMemAllocHost)> allocatePinned{*this, "cuMemAllocHost_v2"};
  Call<decltype(cuMemFreeHost)> releasePinned{*this, "cuMemFreeHost"};
  Call<decltype(cuLaunchKernelEx)> launch{*this, "cuLaunchKernelEx"};
  Call<decltype(cuEventCreate)> createEvent{*this, "cuEventCreate"};
  Call<decltype(cuEventDestroy)> destroyEvent{*this, "cuEventDestroy_v2"};
  Call<decltype(cuEventRecord)> recordEvent{*this, "cuEventRecord"};
  Call<decltype(cuEventElapsedTime)> elapsed{*this, "cuEventElapsedTime"};

 private:
  QFunctionPointer find(const char* name);
  void check(CUresult result, const char* call) const;
};

// Owns a driver handle such as a CUevent or a CUmodule.
template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, CUresult (*)(Handle)>;

}  // namespace gpulab::cuda
