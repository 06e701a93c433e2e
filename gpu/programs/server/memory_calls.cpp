// Allocating, freeing, and asking about memory.
#include "gpu/programs/server/handlers.h"
#include "gpu/programs/server/model.h"

namespace gpulab::programs {
namespace {

// The array is named after the pointer that is to hold it, where debug information tells.
void allocate(Runtime& gpu, MemoryKind kind, Word result, Word bytes, unsigned flags = 0) {
  if (!gpu.isAsync()) gpu.refuseDuringCapture(Runtime::RelaxedMode::Allows);
  requireValid(gpu.client.canAccess({result, sizeof(Word)}, HostAccess::Write), "devPtr");
  if (bytes > model::memoryBytes)
    fail(cudaErrorMemoryAllocation, Cause::OutOfMemory, {{key::bytesText, QString::number(bytes)}});
  if (bytes == 0) return gpu.put(result, Word{0}, "devPtr");
  const auto variable = gpu.symbols.variableAt(result, gpu.call.request.backtrace);
  sim::Shape shape = variable && variable->pointee ? *variable->pointee
                                                   : sim::Shape{.extents = {0}, .cellBytes = 1};
  shape.name = variable && variable->range.bytes == sizeof(Word) ? variable->name.toStdString()
                                                                 : sim::unnamedBuffer;
  Allocation& allocation = gpu.allocations.allocate(kind, bytes, shape);
  allocation.flags = flags;
  allocation.typed = variable && variable->pointee;
  allocation.array->allocatedAt = gpu.call.where;
  gpu.put(result, allocation.array->address, "devPtr");
}

void mallocDevice(Runtime& gpu, Word result, Word bytes, Word stream) {
  if (!gpu.isAsync()) return allocate(gpu, MemoryKind::Device, result, bytes);
  // A graph's allocation has the same address in every launch, so it is made now, and kept.
  gpu.captures(gpu.streamOf(stream), {cudaGraphNodeTypeMemAlloc});
  allocate(gpu, MemoryKind::Device, result, bytes);
}

// There is only one memory pool, and it does not hold on to freed memory.
void getPool(Runtime& gpu, Word result, int device) {
  constexpr Word pool = 0x6900'0000'0000;
  requireDevice(device);
  gpu.put(result, pool, "memPool");
}

void mallocFromPool(Runtime& gpu, Word result, Word bytes, Word /*pool*/, Word stream) {
  mallocDevice(gpu, result, bytes, stream);
}

void mallocManaged(Runtime& gpu, Word result, Word bytes, unsigned flags) {
  requireValid(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost, "flags");
  allocate(gpu, MemoryKind::Managed, result, bytes);
}

// With unified addressing, all pinned memory is mapped.
void hostAlloc(Runtime& gpu, Word result, Word bytes, unsigned flags) {
  requireValid(flags <= (cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined),
               "flags");
  allocate(gpu, MemoryKind::Pinned, result, bytes, flags | cudaHostAllocMapped);
}

void mallocHost(Runtime& gpu, Word result, Word bytes) { hostAlloc(gpu, result, bytes, 0); }

Word allocateRows(Runtime& gpu, Word result, Word width, Word height, Word depth) {
  const Word pitch =
      (width + model::pitchAlignment - 1) / model::pitchAlignment * model::pitchAlignment;
  Word bytes = 0;
  if (pitch < width || __builtin_mul_overflow(pitch, height, &bytes) ||
      __builtin_mul_overflow(bytes, depth, &bytes))
    bytes = ~Word{0};
  allocate(gpu, MemoryKind::Device, result, bytes);
  return pitch;
}

void mallocPitch(Runtime& gpu, Word result, Word pitch, Word width, Word height) {
  gpu.put(pitch, allocateRows(gpu, result, width, height, 1), "pitch");
}

void malloc3D(Runtime& gpu, Word result, Word width, Word height, Word depth) {
  const Word pitch = allocateRows(gpu, result, width, height, depth);
  gpu.put(result + offsetof(cudaPitchedPtr, pitch), std::array{pitch, width, height},
          "pitchedDevPtr");
}

Allocation& toBeFreed(Runtime& gpu, Word address, const QString& by) {
  const sim::Place place = gpu.context.memory().locate(address);
  Finding finding{Cause::BadFree};
  if (place.array && place.array->freed) {
    finding.cause = Cause::DoubleFree;
  } else if (place.array && place.offset == 0) {
    Allocation& allocation = gpu.allocations.of(*place.array);
    if (!allocation.isVariable && allocation.releasedBy() == by) return allocation;
    if (!allocation.isVariable) finding.details.set(key::right, allocation.releasedBy());
  } else if (!place.array && gpu.client.heapRoomAt(address) > 0) {
    finding.details.set(key::right, "free / delete");
  }
  if (place.array)
    finding.mention(key::allocated, place.array->allocatedAt)
        .mention(key::freed, place.array->freedAt);
  throw CallFailed{
      by == "cudaHostUnregister" ? cudaErrorHostMemoryNotRegistered : cudaErrorInvalidValue,
      finding};
}

// All but the Async form wait for the whole device.
void freeMemory(Runtime& gpu, Word address, Word stream) {
  if (gpu.isAsync()) stream = gpu.streamOf(stream);
  if (address == 0) return;
  Allocation& allocation = toBeFreed(gpu, address, gpu.isAsync() ? "cudaFree" : gpu.call.name);
  if (!gpu.isAsync()) {
    gpu.refuseDuringCapture(Runtime::RelaxedMode::Allows);
    gpu.awaitDevice();
  } else if (gpu.captures(stream, {cudaGraphNodeTypeMemFree})) {
    allocation.belongsToGraph = true;
    return;
  }
  gpu.release(allocation);
}

void hostRegister(Runtime& gpu, Word address, Word bytes, unsigned flags) {
  requireValid(bytes > 0 && bytes <= model::memoryBytes, "size");
  requireValid(!sim::addresses::isGlobal(address) &&
                   gpu.client.canAccess({address, bytes}, HostAccess::Read),
               "ptr");
  for (const Allocation* known : gpu.allocations.registered()) {
    if (!Range{known->array->address, static_cast<Word>(known->array->bytes)}.overlaps(
            {address, bytes}))
      continue;
    throw CallFailed{cudaErrorHostMemoryAlreadyRegistered,
                     Finding{Cause::BadArgument, {{key::argument, "ptr"}}}.mention(
                         key::allocated, known->array->allocatedAt)};
  }
  const auto variable = gpu.symbols.variableAt(address, gpu.call.request.backtrace);
  Allocation& allocation = gpu.allocations.registerRange(
      {address, bytes}, {variable ? variable->name.toStdString() : sim::unnamedBuffer, {0}, 1});
  allocation.flags = flags | cudaHostRegisterMapped;
  allocation.array->allocatedAt = gpu.call.where;
}

Allocation& pinnedAt(Runtime& gpu, Word address) {
  Allocation* allocation = gpu.allocations.at(address);
  if (!allocation || !allocation->isHostAccessible())
    fail(cudaErrorInvalidValue, Cause::WrongMemoryKind,
         {{key::needs, "cudaHostAlloc, cudaMallocHost, cudaHostRegister"}});
  return *allocation;
}

void hostGetDevicePointer(Runtime& gpu, Word result, Word address) {
  pinnedAt(gpu, address).mapped = true;
  gpu.put(result, address, "pDevice");
}

void hostGetFlags(Runtime& gpu, Word result, Word address) {
  gpu.put(result, pinnedAt(gpu, address).flags, "pFlags");
}

int memoryTypeOf(MemoryKind kind) {
  switch (kind) {
    case MemoryKind::Device:
      return cudaMemoryTypeDevice;
    case MemoryKind::Managed:
      return cudaMemoryTypeManaged;
    case MemoryKind::Pinned:
    case MemoryKind::Registered:
      break;
  }
  return cudaMemoryTypeHost;
}

void pointerGetAttributes(Runtime& gpu, Word result, Word address) {
  struct Attributes {
    int type = cudaMemoryTypeUnregistered, device = cudaInvalidDeviceId;
    Word onDevice = 0, onHost = 0;
  } attributes;
  if (Allocation* allocation = gpu.allocations.at(address)) {
    attributes = {memoryTypeOf(allocation->kind), 0, address,
                  allocation->isHostAccessible() ? address : 0};
    allocation->mapped = true;
  }
  gpu.put(result, attributes, "attributes");
}

// CUDA 12 names a place by a device's number, and 13 by a cudaMemLocation.
void requireManaged(Runtime& gpu, Word address, Word bytes, Word location) {
  constexpr int firstWithLocations = 13'000, onDevice = 1;
  const Allocation* allocation = gpu.allocations.at(address);
  if (!allocation || allocation->kind != MemoryKind::Managed)
    fail(cudaErrorInvalidValue, Cause::WrongMemoryKind, {{key::needs, "cudaMallocManaged"}});
  const Word room = allocation->array->address + allocation->array->bytes - address;
  if (bytes > room) {
    throw CallFailed{cudaErrorInvalidValue,
                     Finding{Cause::PastAllocation,
                             {{key::bytes, qint64(bytes)},
                              {key::array, allocation->name()},
                              {key::room, qint64(room)}}}
                         .mention(key::allocated, allocation->array->allocatedAt)};
  }
  const auto first = static_cast<int>(location);
  if (gpu.version >= firstWithLocations ? first == onDevice : first != cudaCpuDeviceId)
    requireDevice(gpu.version >= firstWithLocations ? static_cast<int>(location >> 32) : first);
}

// Where pages lie changes only a GPU's speed, so these have nothing to do but check.
void prefetch(Runtime& gpu, Word address, Word bytes, Word location) {
  requireManaged(gpu, address, bytes, location);
}

void advise(Runtime& gpu, Word address, Word bytes, int advice, Word location) {
  requireValid(advice >= cudaMemAdviseSetReadMostly && advice <= cudaMemAdviseUnsetAccessedBy,
               "advice");
  requireManaged(gpu, address, bytes, advice <= cudaMemAdviseUnsetReadMostly ? 0 : location);
}

void attach(Runtime& gpu, Word stream, Word address, Word bytes) {
  gpu.streamOf(stream);
  requireManaged(gpu, address, bytes, 0);
}

// Free memory is reported against the simulator's limit, not the H100's, so that a program that
// sizes its work by it can still be simulated.
void memGetInfo(Runtime& gpu, Word available, Word total) {
  gpu.put(available, gpu.options.deviceBytes - gpu.allocations.usedBytes(), "free");
  gpu.put(total, model::memoryBytes, "total");
}

void getSymbolAddress(Runtime& gpu, Word result, Word symbol) {
  gpu.put(result, symbolAt(gpu, symbol).address, "devPtr");
}
void getSymbolSize(Runtime& gpu, Word result, Word symbol) {
  gpu.put(result, symbolAt(gpu, symbol).bytes, "size");
}

}  // namespace

Handlers memoryCalls() {
  return {{"cudaMalloc", handler(mallocDevice)},
          {"cudaMallocAsync", handler(mallocDevice)},
          {"cudaMallocManaged", handler(mallocManaged)},
          {"cudaMallocHost", handler(mallocHost)},
          {"cudaHostAlloc", handler(hostAlloc)},
          {"cudaMallocPitch", handler(mallocPitch)},
          {"cudaMalloc3D", handler(malloc3D)},
          {"cudaFree", handler(freeMemory)},
          {"cudaFreeAsync", handler(freeMemory)},
          {"cudaMallocFromPoolAsync", handler(mallocFromPool)},
          {"cudaDeviceGetDefaultMemPool", handler(getPool)},
          {"cudaDeviceGetMemPool", handler(getPool)},
          {"cudaFreeArray", handler(freeMemory)},
          {"cudaFreeHost", handler(freeMemory)},
          {"cudaHostUnregister", handler(freeMemory)},
          {"cudaHostRegister", handler(hostRegister)},
          {"cudaHostGetDevicePointer", handler(hostGetDevicePointer)},
          {"cudaHostGetFlags", handler(hostGetFlags)},
          {"cudaPointerGetAttributes", handler(pointerGetAttributes)},
          {"cudaMemPrefetchAsync", handler(prefetch)},
          {"cudaMemAdvise", handler(advise)},
          {"cudaStreamAttachMemAsync", handler(attach)},
          {"cudaMemGetInfo", handler(memGetInfo)},
          {"cudaGetSymbolAddress", handler(getSymbolAddress)},
          {"cudaGetSymbolSize", handler(getSymbolSize)}};
}

}  // namespace gpulab::programs
