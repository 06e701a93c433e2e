#include "gpu/programs/server/libraries.h"

#include "gpu/programs/server/slips.h"
#include "gpu/programs/server/transfer.h"

namespace gpulab::programs {
namespace {

void requireDefined(const Runtime& gpu, const Allocation& allocation, std::int64_t at,
                    std::int64_t bytes) {
  const sim::Storage& storage = allocation.array->storage;
  if (storage.isDefined(at, bytes)) return;
  while (storage.isDefined(at, 1)) ++at;
  gpu.report(Finding{.cause = Cause::UnsetInLibrary,
                     .details = {{key::call, gpu.call.name}},
                     .cell = allocation.cellAt(at)}
                 .mention(key::allocated, allocation.array->allocatedAt));
}

}  // namespace

void* checkedDeviceMemory(Runtime& gpu, const Strided& memory, std::size_t cellBytes,
                          MemoryUse need, const char* argument) {
  if (memory.runBytes == 0 || memory.runs == 0) return nullptr;
  Allocation& allocation = allocationHolding(gpu, {memory.address, memory.pitch},
                                             {memory.runBytes, memory.runs}, argument);
  if (allocation.kind == MemoryKind::Registered)
    fail(cudaErrorNotSupported, Cause::UnsupportedCall);
  requireValid(memory.address % cellBytes == 0, argument);
  sim::Array& array = *allocation.array;
  const bool writes = need != MemoryUse::Read && need != MemoryUse::ReadPart;
  const auto start = static_cast<std::int64_t>(memory.address - array.address);
  const bool isSolid = memory.pitch == memory.runBytes;
  const auto bytes = static_cast<std::int64_t>(memory.runBytes * (isSolid ? memory.runs : 1));
  for (Word run = 0; run < (isSolid || memory.pitch == 0 ? 1 : memory.runs); ++run) {
    const auto at = static_cast<std::int64_t>(start + run * memory.pitch);
    if (need == MemoryUse::Read || need == MemoryUse::Update)
      requireDefined(gpu, allocation, at, bytes);
    gpu.footprint.add(array, at, bytes, writes ? Footprint::Use::Write : Footprint::Use::Read);
    if (writes) array.storage.define(at, bytes);
  }
  slips::noteKernelUse(allocation, writes);
  return array.storage.data() + start;
}

void addLibraryHandle(Runtime& gpu, Word result, const Runtime::LibraryHandle& handle) {
  constexpr Word first = 0x6A00'0000'0000, spacing = 16;
  const Word address = first + spacing * gpu.handlesMade++;
  gpu.put(result, address, "handle");
  gpu.libraryHandles[address] = handle;
}

Runtime::LibraryHandle& libraryHandleOf(Runtime& gpu, Word handle, HandleKind kind) {
  const bool isGenerator = kind == HandleKind::Generator;
  const auto found = gpu.libraryHandles.find(handle);
  if (found == gpu.libraryHandles.end() ||
      static_cast<bool>(found->second.generator) != isGenerator)
    fail(cudaErrorInvalidResourceHandle, Cause::BadHandle,
         {{key::argument, isGenerator ? "generator" : "handle"}});
  return found->second;
}

QString blasStatusName(int status) {
  const std::map<int, const char*> names{{0, "SUCCESS"},           {1, "NOT_INITIALIZED"},
                                         {3, "ALLOC_FAILED"},      {7, "INVALID_VALUE"},
                                         {8, "ARCH_MISMATCH"},     {11, "MAPPING_ERROR"},
                                         {13, "EXECUTION_FAILED"}, {14, "INTERNAL_ERROR"},
                                         {15, "NOT_SUPPORTED"},    {16, "LICENSE_ERROR"}};
  return names.contains(status) ? QString("CUBLAS_STATUS_") + names.at(status)
                                : QString::number(status);
}

QString randomStatusName(int status) {
  const std::map<int, const char*> names{{101, "NOT_INITIALIZED"}, {103, "TYPE_ERROR"},
                                         {104, "OUT_OF_RANGE"},    {105, "LENGTH_NOT_MULTIPLE"},
                                         {201, "LAUNCH_FAILURE"},  {999, "INTERNAL_ERROR"}};
  return names.contains(status) ? QString("CURAND_STATUS_") + names.at(status)
                                : QString::number(status);
}

std::optional<LibraryStatus> libraryStatusOf(const QString& call, cudaError_t error) {
  const bool isBlas = call.startsWith("cublas");
  if (!isBlas && !call.startsWith("curand")) return {};
  const auto [ofBlas, ofRandom] = error == cudaErrorInvalidResourceHandle ? std::pair{1, 101}
                                  : error == cudaErrorInvalidValue        ? std::pair{7, 104}
                                  : error == cudaErrorNotSupported        ? std::pair{15, 999}
                                                                          : std::pair{13, 201};
  return isBlas ? LibraryStatus{ofBlas, blasStatusName(ofBlas)}
                : LibraryStatus{ofRandom, randomStatusName(ofRandom)};
}

}  // namespace gpulab::programs
