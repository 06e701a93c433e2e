#include "gpu/programs/server/allocations.h"

#include <sys/mman.h>

#include "gpu/os/memory_file.h"

namespace gpulab::programs {

static_assert(runtime::deviceStart == sim::addresses::globalStart &&
              runtime::deviceEnd == sim::addresses::globalEnd);

QString Allocation::cellAt(std::int64_t offset) const {
  sim::Shape shape = array->shape;
  shape.name = hostName;
  return QString::fromStdString(shape.cellAt(offset));
}

const char* Allocation::releasedBy() const {
  if (isCudaArray) return "cudaFreeArray";
  switch (kind) {
    case MemoryKind::Pinned:
      return "cudaFreeHost";
    case MemoryKind::Registered:
      return "cudaHostUnregister";
    case MemoryKind::Device:
    case MemoryKind::Managed:
      break;
  }
  return "cudaFree";
}

Allocation& Allocations::add(sim::Array& array, MemoryKind kind) {
  usedBytes_ += array.bytes;
  return all_[array.address] = {.array = &array, .kind = kind, .hostName = array.shape.name};
}

Allocation& Allocations::allocate(MemoryKind kind, Word bytes, const sim::Shape& shape) {
  sim::requireWithinLimit("bytes", usedBytes_ + static_cast<qint64>(bytes), mostBytes_);
  if (kind == MemoryKind::Device)
    return add(context_.memory().add(shape, sim::Space::Global, bytes), kind);
  Allocation& allocation = add(context_.memory().reserve(shape, sim::Space::Global, bytes), kind);
  share(allocation);
  return allocation;
}

Allocation& Allocations::registerRange(const Range& range, const sim::Shape& shape) {
  sim::requireWithinLimit("bytes", usedBytes_ + static_cast<qint64>(range.bytes), mostBytes_);
  return add(context_.memory().addAt(range.start, shape, range.bytes), MemoryKind::Registered);
}

// Backs the allocation with a memory file that both processes map. The program cannot shrink that
// file, which would crash the simulator.
void Allocations::share(Allocation& allocation) {
  sim::Array& array = *allocation.array;
  const auto bytes = static_cast<std::size_t>(array.bytes);
  const os::Descriptor file = os::makeMemoryFile(array.bytes);
  void* pages =
      file ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0) : MAP_FAILED;
  if (pages != MAP_FAILED)
    allocation.pages = {pages, [bytes](void* start) { munmap(start, bytes); }};
  if (!allocation.pages || !client_.map({array.address, bytes}, file.get())) {
    free(allocation, {});
    sim::requireWithinLimit("allocations", std::ssize(all_) + 1, std::ssize(all_));
  }
  array.storage.borrow({static_cast<std::uint8_t*>(pages), bytes});
}

void Allocations::free(Allocation& allocation, const SourceLine& where) {
  sim::Array& array = *allocation.array;
  if (allocation.pages) client_.unmap({array.address, static_cast<Word>(array.bytes)});
  if (!allocation.isVariable) usedBytes_ -= array.bytes;
  array.shape.name = allocation.hostName;
  context_.memory().free(array, where);
  all_.erase(array.address);
}

Allocation& Allocations::of(sim::Array& array) {
  const auto [entry, isNew] = all_.try_emplace(array.address);
  if (isNew)
    entry->second = {
        .array = &array, .isVariable = true, .hostName = array.shape.name, .typed = true};
  return entry->second;
}

Allocation* Allocations::at(Word address) {
  const sim::Place place = context_.memory().locate(address);
  const bool inside =
      place.array && !place.array->freed && place.offset >= 0 && place.offset < place.array->bytes;
  return inside ? &of(*place.array) : nullptr;
}

std::vector<Allocation*> Allocations::registered() {
  std::vector<Allocation*> found;
  const auto collect = [&](auto from, auto to) {
    for (; from != to; ++from) found.push_back(&from->second);
  };
  collect(all_.begin(), all_.lower_bound(runtime::deviceStart));
  collect(all_.lower_bound(runtime::deviceEnd), all_.end());
  return found;
}

}  // namespace gpulab::programs
