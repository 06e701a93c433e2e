#pragma once

// Copies of global memory. A copy shares with an earlier one the pages that have not changed.

#include <memory>

#include "gpu/simulator/memory.h"

namespace gpulab::debugger {

using sim::Mask, sim::Word;

struct ArrayCopy {
  static constexpr std::size_t pageBytes = 64 << 10;
  using Pointer = std::shared_ptr<const ArrayCopy>;

  // `earlier` may be null, and is returned if nothing has changed. `newBytes` grows by the rest.
  static Pointer of(const sim::Shape& shape, const sim::Storage& storage, const Pointer& earlier,
                    qint64& newBytes);
  void restore(sim::Array& array) const;

  sim::Shape shape;
  std::size_t bytes = 0;
  bool hostReaches = false;  // Host code can write it unseen, as it can managed memory.
  std::vector<std::shared_ptr<const sim::Storage>> pages{};
};

class MemorySnapshot {
 public:
  // `earlier` may be null.
  MemorySnapshot(sim::GlobalMemory& memory, const MemorySnapshot* earlier);

  // Arrays that were added since stay as they are. Nothing of that time points at them.
  void restore(sim::GlobalMemory& memory) const;
  // Null for one that did not exist then.
  ArrayCopy::Pointer copyOf(const sim::Array& array) const;

  // What taking it cost.
  qint64 newBytes() const { return newBytes_; }
  qint64 comparedBytes() const { return comparedBytes_; }

 private:
  std::map<const sim::Array*, ArrayCopy::Pointer> copies_;
  std::size_t ownArrays_;
  qint64 newBytes_ = 0, comparedBytes_ = 0;
};

}  // namespace gpulab::debugger
