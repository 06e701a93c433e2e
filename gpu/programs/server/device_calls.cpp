// The device, its settings, and errors.
#include "gpu/device/cuda/toolkit.h"
#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/model.h"

namespace gpulab::programs {
namespace {

// The numbers of cudaDeviceAttr are the same in every version of CUDA. What is left out is 0: a
// feature that the simulator does not claim.
using DeviceAttributes = std::array<int, 160>;
constexpr DeviceAttributes deviceAttributes = [] {
  namespace limits = sim::limits;
  DeviceAttributes all{};
  for (const auto& [which, value] : std::initializer_list<std::pair<cudaDeviceAttr, int>>{
           {cudaDevAttrMaxThreadsPerBlock, limits::blockThreads},
           {cudaDevAttrMaxBlockDimX, limits::block.x},
           {cudaDevAttrMaxBlockDimY, limits::block.y},
           {cudaDevAttrMaxBlockDimZ, limits::block.z},
           {cudaDevAttrMaxGridDimX, limits::grid.x},
           {cudaDevAttrMaxGridDimY, limits::grid.y},
           {cudaDevAttrMaxGridDimZ, limits::grid.z},
           {cudaDevAttrMaxSharedMemoryPerBlock, limits::sharedBytes},
           {cudaDevAttrMaxSharedMemoryPerBlockOptin, model::sharedOptIn},
           {cudaDevAttrMaxSharedMemoryPerMultiprocessor, model::sharedPerUnit},
           {cudaDevAttrReservedSharedMemoryPerBlock, model::sharedReserved},
           {cudaDevAttrTotalConstantMemory, 65'536},
           {cudaDevAttrWarpSize, sim::warpSize},
           {cudaDevAttrMaxPitch, 0x7FFFFFFF},
           {cudaDevAttrMaxRegistersPerBlock, model::registersPerUnit},
           {cudaDevAttrMaxRegistersPerMultiprocessor, model::registersPerUnit},
           {cudaDevAttrMultiProcessorCount, model::units},
           {cudaDevAttrMaxThreadsPerMultiProcessor, model::threadsPerUnit},
           {cudaDevAttrMaxBlocksPerMultiprocessor, model::blocksPerUnit},
           {cudaDevAttrComputeCapabilityMajor, 9},
           {cudaDevAttrClockRate, 1'980'000},
           {cudaDevAttrMemoryClockRate, 2'619'000},
           {cudaDevAttrGlobalMemoryBusWidth, 5120},
           {cudaDevAttrL2CacheSize, 52'428'800},
           {cudaDevAttrMaxPersistingL2CacheSize, 32'768'000},
           {cudaDevAttrAsyncEngineCount, 3},
           {cudaDevAttrMaxAccessPolicyWindowSize, 134'217'728},
           {cudaDevAttrTextureAlignment, model::textureAlignment},
           {cudaDevAttrTexturePitchAlignment, model::texturePitchAlignment},
           {cudaDevAttrMaxTexture1DWidth, 131'072},
           {cudaDevAttrMaxTexture2DWidth, 131'072},
           {cudaDevAttrMaxTexture2DHeight, 65'536},
           {cudaDevAttrMaxTexture3DWidth, 16'384},
           {cudaDevAttrMaxTexture3DHeight, 16'384},
           {cudaDevAttrMaxTexture3DDepth, 16'384}})
    all[which] = value;
  for (const cudaDeviceAttr has :
       {cudaDevAttrGpuOverlap, cudaDevAttrEccEnabled, cudaDevAttrConcurrentKernels,
        cudaDevAttrCanMapHostMemory, cudaDevAttrUnifiedAddressing, cudaDevAttrManagedMemory,
        cudaDevAttrConcurrentManagedAccess, cudaDevAttrCooperativeLaunch,
        cudaDevAttrHostRegisterSupported, cudaDevAttrCanUseHostPointerForRegisteredMem,
        cudaDevAttrMemoryPoolsSupported, cudaDevAttrStreamPrioritiesSupported,
        cudaDevAttrGlobalL1CacheSupported, cudaDevAttrLocalL1CacheSupported,
        cudaDevAttrComputePreemptionSupported})
    all[has] = 1;
  return all;
}();

// Keys of Runtime::settings, beside those of cudaLimit.
constexpr int flagsKey = -1, cacheKey = -2, bankKey = -3;

// Gets an error's name or description from the real libcudart, which needs no GPU for that.
QString cudartErrorText(const char* function, int error) {
  QLibrary cudart;
  const auto errorText = cuda::loadFromToolkit(cudart, "cudart")
                             ? reinterpret_cast<const char* (*)(int)>(cudart.resolve(function))
                             : nullptr;
  return errorText ? QString(errorText(error)) : QString("CUDA error %1").arg(error);
}

Word describeError(Runtime& gpu, int error) {
  return gpu.client.intern(cudartErrorText(qPrintable(gpu.call.name), error).toStdString());
}

Word peekAtLastError(Runtime& gpu) { return gpu.lastErrors[gpu.call.request.thread]; }
Word getLastError(Runtime& gpu) {
  return std::exchange(gpu.lastErrors[gpu.call.request.thread], cudaSuccess);
}

void getDeviceCount(Runtime& gpu, Word result) { gpu.put(result, 1, "count"); }
void getDevice(Runtime& gpu, Word result) { gpu.put(result, 0, "device"); }
void setDevice(Runtime& /*gpu*/, int device) { requireDevice(device); }
void getVersion(Runtime& gpu, Word result) { gpu.put(result, gpu.version, "version"); }

void getAttribute(Runtime& gpu, Word result, int which, int device) {
  requireDevice(device);
  requireValid(which > 0 && which < std::ssize(deviceAttributes), "attr");
  gpu.put(result, deviceAttributes[which], "value");
}

// The layout of cudaDeviceProp changes with the toolkit, so the program's side fills it in.
void getProperties(Runtime& gpu, Word properties, int device, Word name, Word memory, Word table) {
  requireDevice(device);
  requireValid(properties != 0, "prop");
  gpu.client.write(name, std::as_bytes(std::span(model::name, std::strlen(model::name) + 1)));
  gpu.put(memory, model::memoryBytes, "prop");
  gpu.put(table, deviceAttributes, "prop");
}

void canAccessPeer(Runtime& gpu, Word result, int device, int peer) {
  requireDevice(device);
  requireDevice(peer);
  gpu.put(result, 0, "canAccessPeer");
}

void enablePeerAccess(Runtime& /*gpu*/, int peer) {
  requireDevice(peer);
  fail(cudaErrorPeerAccessUnsupported, Cause::BadArgument, {{key::argument, "peerDevice"}});
}

void setDeviceFlags(Runtime& gpu, unsigned flags) {
  requireValid(flags <= cudaDeviceMask, "flags");
  gpu.settings[flagsKey] = flags;
}
void getDeviceFlags(Runtime& gpu, Word result) {
  gpu.put(result, static_cast<unsigned>(gpu.settings[flagsKey] | cudaDeviceMapHost), "flags");
}

template <int key>
void setPreference(Runtime& gpu, int value) {
  gpu.settings[key] = value;
}
template <int key>
void getPreference(Runtime& gpu, Word result) {
  gpu.put(result, static_cast<int>(gpu.settings[key]), "pConfig");
}

void setLimit(Runtime& gpu, int limit, Word value) {
  requireValid(limit >= 0 && limit <= cudaLimitPersistingL2CacheSize, "limit");
  gpu.settings[limit] = value;
  if (limit == cudaLimitMallocHeapSize)
    gpu.context.machine().heap.mostBytes =
        static_cast<std::int64_t>(std::min<Word>(value, gpu.options.deviceBytes));
}

void getLimit(Runtime& gpu, Word result, int limit) {
  constexpr std::array<Word, cudaLimitPersistingL2CacheSize + 1> usual{1024, 8'650'752, 8'388'608};
  requireValid(limit >= 0 && limit < std::ssize(usual), "limit");
  gpu.put(result, gpu.settings.try_emplace(limit, usual[limit]).first->second, "pValue");
}

// cudaDeviceReset clears a sticky error, and destroys allocations, events, graphs and textures.
// Streams and library handles are kept: many programs destroy them after the reset, and a real GPU
// lets that pass.
void resetDevice(Runtime& gpu) {
  gpu.client.print(std::exchange(gpu.assertion, {}), true);
  gpu.fault = cudaSuccess;
  gpu.faultSeen = false;
  gpu.awaitDevice();
  while (!gpu.allocations.all().empty()) gpu.release(gpu.allocations.all().begin()->second);
  gpu.events.clear();
  gpu.graphs = {};
  gpu.context.machine().textures.clear();
  gpu.settings.clear();
  gpu.context.machine().heap = {};
  gpu.modules.reload();
  shareManagedVariables(gpu);
}

// These change only a GPU's speed, or what a profiler sees.
void ignoreHint(Runtime& /*gpu*/) {}

}  // namespace

QString errorName(int error) { return cudartErrorText("cudaGetErrorName", error); }

Handlers deviceCalls() {
  return {{"cudaGetErrorName", deviceFreeHandler(describeError)},
          {"cudaGetErrorString", deviceFreeHandler(describeError)},
          {"cudaGetLastError", deviceFreeHandler(getLastError)},
          {"cudaPeekAtLastError", deviceFreeHandler(peekAtLastError)},
          {"cudaGetDeviceCount", deviceFreeHandler(getDeviceCount)},
          {"cudaGetDevice", deviceFreeHandler(getDevice)},
          {"cudaChooseDevice", deviceFreeHandler(getDevice)},
          {"cudaSetDevice", deviceFreeHandler(setDevice)},
          {"cudaInitDevice", deviceFreeHandler(setDevice)},
          {"cudaRuntimeGetVersion", deviceFreeHandler(getVersion)},
          {"cudaDriverGetVersion", deviceFreeHandler(getVersion)},
          {"cudaDeviceGetAttribute", deviceFreeHandler(getAttribute)},
          {"cudaGetDeviceProperties", deviceFreeHandler(getProperties)},
          {"cudaDeviceCanAccessPeer", deviceFreeHandler(canAccessPeer)},
          {"cudaDeviceEnablePeerAccess", handler(enablePeerAccess)},
          {"cudaSetDeviceFlags", deviceFreeHandler(setDeviceFlags)},
          {"cudaGetDeviceFlags", deviceFreeHandler(getDeviceFlags)},
          {"cudaDeviceSetCacheConfig", handler(setPreference<cacheKey>)},
          {"cudaDeviceGetCacheConfig", handler(getPreference<cacheKey>)},
          {"cudaDeviceSetSharedMemConfig", handler(setPreference<bankKey>)},
          {"cudaDeviceGetSharedMemConfig", handler(getPreference<bankKey>)},
          {"cudaDeviceSetLimit", handler(setLimit)},
          {"cudaDeviceGetLimit", handler(getLimit)},
          {"cudaDeviceReset", deviceFreeHandler(resetDevice)},
          {"cudaThreadExit", deviceFreeHandler(resetDevice)},
          {"cudaProfilerStart", deviceFreeHandler(ignoreHint)},
          {"cudaCtxResetPersistingL2Cache", handler(ignoreHint)},
          {"cudaStreamSetAttribute", handler(ignoreHint)},
          {"cudaMemPoolSetAttribute", handler(ignoreHint)},
          {"cudaMemPoolTrimTo", handler(ignoreHint)},
          {"cudaDeviceGraphMemTrim", handler(ignoreHint)},
          {"cudaProfilerStop", deviceFreeHandler(ignoreHint)}};
}

}  // namespace gpulab::programs
