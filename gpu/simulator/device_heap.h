// The heap behind malloc and new in device code. Each allocation is an array with its own bounds.
#pragma once

#include "gpu/simulator/journal.h"

namespace gpulab::sim {

class DeviceHeap {
 public:
  std::int64_t mostBytes = 8 << 20;  // The default of cudaLimitMallocHeapSize.

  // Null if the heap is full.
  Array* allocate(GlobalMemory& memory, Word bytes, const SourceLine& where, Journal* journal) {
    if (bytes > static_cast<Word>(std::max<std::int64_t>(0, mostBytes - usedBytes_)))
      return nullptr;
    Array& array = memory.add({unnamedHeapBlock, {0}, 1}, Space::Global, bytes);
    array.onHeap = true;
    array.allocatedAt = where;
    usedBytes_ += array.bytes;
    held_.push_back(&array);
    if (journal) journal->saveAllocationChange(array);
    return &array;
  }

  void free(Array& array, const SourceLine& where, Journal* journal) {
    array.freed = true;
    array.freedAt = where;
    usedBytes_ -= array.bytes;
    journal ? journal->saveAllocationChange(array) : void(array.storage = {});
  }

  // Recomputes the bytes in use, after a journal has undone or redone allocations.
  void recount() {
    usedBytes_ = 0;
    for (const Array* array : held_) usedBytes_ += array->freed ? 0 : array->bytes;
  }

  // Releases the storage of freed arrays. Call it only when no journal can bring them back.
  void sweep() {
    std::erase_if(held_, [](Array* array) {
      if (array->freed) array->storage = {};
      return array->freed;
    });
  }

 private:
  std::vector<Array*> held_;
  std::int64_t usedBytes_ = 0;
};

}  // namespace gpulab::sim
