// Copies of global memory. A copy shares with an earlier one the pages that have not changed.
#pragma once

#include <memory>

#include "gpu/simulator/memory.h"

namespace gpulab::debugger {

using sim::Mask, sim::Word;

struct ArrayCopy {
  static constexpr std::size_t pageBytes = 64 << 10;
  using Pointer = std::shared_ptr<const ArrayCopy>;

  // `earlier` may be null, and is itself returned if nothing has changed. The size of whatever had
  // to be copied is added to `newBytes`.
  static Pointer of(const sim::Shape& shape, const sim::Storage& storage, const Pointer& earlier,
                    qint64& newBytes);
  void restore(sim::Array& array) const;

  sim::Shape shape;
  std::size_t bytes = 0;
  bool isHostAccessible =
      false;  // Host code can write it without an API call, as with managed memory.
  std::vector<std::shared_ptr<const sim::Storage>> pages{};
};

class MemorySnapshot {
 public:
  // `earlier` may be null.
  MemorySnapshot(sim::GlobalMemory& memory, const MemorySnapshot* earlier);

  // Arrays allocated after the snapshot are left alone, since no restored pointer refers to them.
  void restore(sim::GlobalMemory& memory) const;
  // Returns null for an array that did not exist when the snapshot was taken.
  ArrayCopy::Pointer copyOf(const sim::Array& array) const;

  // The cost of taking this snapshot, in bytes stored and in bytes compared.
  qint64 newBytes() const { return newBytes_; }
  qint64 comparedBytes() const { return comparedBytes_; }

 private:
  std::map<const sim::Array*, ArrayCopy::Pointer> copies_;
  std::size_t deviceArrayCount_;
  qint64 newBytes_ = 0, comparedBytes_ = 0;
};

}  // namespace gpulab::debugger
