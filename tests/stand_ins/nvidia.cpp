// Stands in for NVIDIA's driver and NVML, and for the NVRTC of CUDA 12. The environment describes
// the machine. No kernel runs, so every output stays as it was; what is loaded goes to stderr.
#include <cuda.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

namespace {

int setting(const char* name, int otherwise = 0) {
  const char* value = std::getenv(name);
  return value ? std::atoi(value) : otherwise;
}

template <typename Value>
int give(Value* place, Value value) {
  *place = value;
  return 0;
}

void* at(CUdeviceptr address) {
  return reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
}

int giveText(char* place, const std::string& text) {
  std::memcpy(place, text.c_str(), text.size() + 1);
  return 0;
}

int attributeOfCard(CUdevice_attribute which) {
  switch (which) {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
      return setting("CAPABILITY") / 10;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
      return setting("CAPABILITY") % 10;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_MODE:
      return setting("EXCLUSIVE") != 0 ? CU_COMPUTEMODE_EXCLUSIVE_PROCESS : CU_COMPUTEMODE_DEFAULT;
    default:
      return 8;
  }
}

}  // namespace

// The names are those that the real libraries export, whatever cuda.h makes of them.
#define EXPORT(name, parameters, result)                   \
  extern "C" int standIn_##name parameters __asm__(#name); \
  int standIn_##name parameters { return result; }
#define SUCCEEDS(name) EXPORT(name, (), 0)

// clang-format off
// NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses)
EXPORT(cuDriverGetVersion, (int* version), give(version, setting("DRIVER")))
EXPORT(cuDeviceGetCount, (int* count), give(count, 1))
EXPORT(cuDeviceGetName, (char* name), giveText(name, "Stand-in"))
EXPORT(cuDeviceGetPCIBusId, (char* address), giveText(address, "0000:ff:00.0"))
EXPORT(cuDeviceGetAttribute, (int* value, CUdevice_attribute which), give(value, attributeOfCard(which)))
EXPORT(cuDevicePrimaryCtxRetain, (), (std::fputs("opened\n", stderr), setting("TAKEN") != 0 ? CUDA_ERROR_DEVICE_UNAVAILABLE : 0))
EXPORT(cuDevicePrimaryCtxReset_v2, (), (std::fputs("closed\n", stderr), 0))
EXPORT(cuMemGetInfo_v2, (std::size_t* free), give(free, std::size_t{64} << 20))
EXPORT(cuMemAlloc_v2, (void** address, std::size_t bytes), give(address, std::calloc(bytes, 1)))
EXPORT(cuMemFree_v2, (CUdeviceptr address), (std::free(at(address)), 0))
EXPORT(cuMemAllocHost_v2, (), CUDA_ERROR_OUT_OF_MEMORY)
EXPORT(cuMemcpyHtoD_v2, (CUdeviceptr to, const void* from, std::size_t bytes), (std::memcpy(at(to), from, bytes), 0))
EXPORT(cuMemcpyDtoH_v2, (void* to, CUdeviceptr from, std::size_t bytes), (std::memcpy(to, at(from), bytes), 0))
EXPORT(cuMemcpyDtoDAsync_v2, (CUdeviceptr to, CUdeviceptr from, std::size_t bytes), (std::memcpy(at(to), at(from), bytes), 0))
EXPORT(cuMemsetD8Async, (CUdeviceptr to, unsigned char value, std::size_t bytes), (std::memset(at(to), value, bytes), 0))
EXPORT(cuModuleLoadData, (void**, const char* image), (std::fprintf(stderr, "loaded %.40s\n", std::strncmp(image, "built", 5) == 0 ? image : "machine code"), 0))
EXPORT(cuEventElapsedTime, (float* milliseconds), give(milliseconds, 1.0F))
EXPORT(cuGetExportTable, (), CUDA_ERROR_NOT_SUPPORTED)  // The real NVRTC asks for one.
SUCCEEDS(cuInit) SUCCEEDS(cuGetErrorName) SUCCEEDS(cuDeviceGet) SUCCEEDS(cuDeviceTotalMem_v2)
SUCCEEDS(cuDevicePrimaryCtxRelease_v2) SUCCEEDS(cuCtxSetCurrent) SUCCEEDS(cuStreamSynchronize)
SUCCEEDS(cuModuleUnload) SUCCEEDS(cuModuleGetFunction) SUCCEEDS(cuModuleGetGlobal_v2)
SUCCEEDS(cuFuncGetAttribute) SUCCEEDS(cuFuncSetAttribute) SUCCEEDS(cuMemFreeHost)
SUCCEEDS(cuOccupancyMaxActiveBlocksPerMultiprocessor) SUCCEEDS(cuLaunchKernelEx)
SUCCEEDS(cuEventCreate) SUCCEEDS(cuEventDestroy_v2) SUCCEEDS(cuEventRecord)

EXPORT(nvmlDeviceGetHandleByPciBusId_v2, (const char*, const char** card), give(card, "card"))
EXPORT(nvmlDeviceGetTemperature, (void*, int, int* celsius), give(celsius, setting("CELSIUS", 40)))
EXPORT(nvmlDeviceGetTemperatureThreshold, (void*, int which, int* celsius), give(celsius, setting(("THRESHOLD_" + std::to_string(which)).c_str())))
SUCCEEDS(nvmlInit_v2) SUCCEEDS(nvmlShutdown)

// A program is the text of what it would have been built as.
EXPORT(nvrtcGetNumSupportedArchs, (int* count), give(count, setting("NVRTC_12")))
EXPORT(nvrtcGetSupportedArchs, (int* known), setting("NVRTC_12") != 0 ? give(known, setting("CAPABILITY")) : 0)
EXPORT(nvrtcCreateProgram, (std::string** program, const char*, const char* name), give(program, new std::string(std::string("built ") + name)))
EXPORT(nvrtcCompileProgram, (std::string* program, int, const char** options), (*program += std::string(" ") + options[1], 0))
EXPORT(nvrtcGetCUBINSize, (std::string* program, std::size_t* size), give(size, program->size() + 1))
EXPORT(nvrtcGetCUBIN, (std::string* program, char* image), giveText(image, *program))
EXPORT(nvrtcDestroyProgram, (std::string** program), (delete *program, 0))
// NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses)
    // clang-format on
