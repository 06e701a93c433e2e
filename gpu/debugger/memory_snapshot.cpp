#include "gpu/debugger/memory_snapshot.h"

namespace gpulab::debugger {

ArrayCopy::Pointer ArrayCopy::of(const sim::Shape& shape, const sim::Storage& storage,
                                 const Pointer& earlier, qint64& newBytes) {
  ArrayCopy copy{shape, storage.size(),
                 storage.isBorrowed() || (earlier && earlier->isHostAccessible)};
  const bool isComparable = earlier && earlier->bytes == copy.bytes;
  for (std::size_t at = 0; at < copy.bytes; at += pageBytes) {
    if (isComparable && storage.holdsAt(at, *earlier->pages[at / pageBytes])) {
      copy.pages.push_back(earlier->pages[at / pageBytes]);
      continue;
    }
    sim::Storage page = storage.slice(at, std::min(pageBytes, copy.bytes - at));
    page.recomputeAllDefined();
    newBytes += static_cast<qint64>(page.size());
    copy.pages.push_back(std::make_shared<const sim::Storage>(std::move(page)));
  }
  if (isComparable && copy.pages == earlier->pages && shape == earlier->shape) return earlier;
  newBytes += static_cast<qint64>(sizeof copy + copy.pages.size() * sizeof(Pointer));
  return std::make_shared<const ArrayCopy>(std::move(copy));
}

void ArrayCopy::restore(sim::Array& array) const {
  array.shape = shape;
  array.storage.grow(bytes);
  for (std::size_t at = 0; const auto& page : pages) {
    array.storage.copy(at, *page, 0, page->size());
    at += pageBytes;
  }
  array.storage.recomputeAllDefined();
}

MemorySnapshot::MemorySnapshot(sim::GlobalMemory& memory, const MemorySnapshot* earlier)
    : deviceArrayCount_(memory.deviceArrays().size()) {
  constexpr qint64 bytesOfEntry = 64;
  for (const auto* arrays : {&memory.deviceArrays(), &memory.hostArrays()}) {
    for (const sim::Array& array : *arrays) {
      comparedBytes_ += bytesOfEntry;
      if (array.freed) continue;
      copies_[&array] = ArrayCopy::of(array.shape, array.storage,
                                      earlier ? earlier->copyOf(array) : nullptr, newBytes_);
      comparedBytes_ += array.bytes;
      newBytes_ += bytesOfEntry;
    }
  }
}

void MemorySnapshot::restore(sim::GlobalMemory& memory) const {
  const auto restoreOne = [&](sim::Array& array) {
    const ArrayCopy::Pointer copy = copyOf(array);
    memory.setFreed(array, !copy);
    copy ? copy->restore(array) : void(array.storage = {});
  };
  for (std::size_t i = 0; i < deviceArrayCount_; ++i) restoreOne(memory.deviceArrays()[i]);
  for (sim::Array& array : memory.hostArrays()) restoreOne(array);
}

ArrayCopy::Pointer MemorySnapshot::copyOf(const sim::Array& array) const {
  const auto found = copies_.find(&array);
  return found == copies_.end() ? nullptr : found->second;
}

}  // namespace gpulab::debugger
