// The simulated global memory: its arrays, and the lookup from an address to an array and an
// offset.
#pragma once

#include <deque>
#include <map>

#include "gpu/simulator/addresses.h"
#include "gpu/simulator/shape.h"
#include "gpu/simulator/source_files.h"
#include "gpu/simulator/storage.h"

namespace gpulab::sim {

struct Array {
  Shape shape;
  Space space = Space::Global;
  std::int64_t bytes = 0;
  Word address = 0;   // The address within its own memory space.
  Storage storage{};  // Unused where each block or thread has its own.
  bool freed = false;
  bool onHeap = false;  // A kernel allocated it.
  SourceLine allocatedAt{}, freedAt{};
};

// Where an address points. The offset may lie outside the array.
struct Place {
  Array* array = nullptr;
  std::int64_t offset = 0;
  Storage* storage = nullptr;
  std::int64_t at = 0;

  bool holds(std::int64_t bytes) const {
    return array && !array->freed && offset >= 0 && offset + bytes <= array->bytes &&
           at + bytes <= static_cast<std::int64_t>(storage->size());
  }
};

// Allocations, and the variables of loaded modules. Arrays never move, and an address is never
// given out twice: a freed array stays behind, empty, to explain a pointer that outlived it.
class GlobalMemory {
 public:
  Array& add(const Shape& shape, Space space, std::size_t bytes);
  // Like add(), but the caller supplies the storage.
  Array& reserve(const Shape& shape, Space space, std::size_t bytes);
  // A range of a program's own memory, which kernels reach at the address that it has there.
  Array& addAt(Word address, const Shape& shape, std::size_t bytes);
  void free(Array& array, const SourceLine& where);

  // For restoring a snapshot. The caller must give a revived array its storage again.
  void setFreed(Array& array, bool freed);

  // The device's arrays, and those added by addAt(). Both lists are in order of creation, and
  // include freed arrays.
  std::deque<Array>& deviceArrays() { return arrays_; }
  std::deque<Array>& hostArrays() { return hostArrays_; }

  // The array that the address lies in or nearest to, if it is a global address at all.
  Place locate(Word address) {
    const Word slot = (address - addresses::globalStart) >> addresses::globalShift;
    Array* array = slot < roomy_.size() ? roomy_[slot] : nearest(address);
    if (!array) return {};
    const auto offset = static_cast<std::int64_t>(address - array->address);
    return {array, offset, &array->storage, offset};
  }

 private:
  Array* nearest(Word address);

  std::deque<Array> arrays_;   // By address.
  std::vector<Array*> roomy_;  // The first arrays, which are found by a shift of the address.
  std::deque<Array> hostArrays_;
  std::map<Word, Array*> hostByAddress_;
};

}  // namespace gpulab::sim
