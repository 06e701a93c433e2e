#include "gpu/simulator/memory.h"

#include "gpu/simulator/limits.h"

namespace gpulab::sim {
namespace {

// The first arrays have so much room around them that no 32-bit index leads from one to another,
// and they are found by a shift. A program that allocates in a loop gets closer neighbours.
constexpr std::size_t roomySlots = 256;
constexpr Word roomySlot = Word{1} << addresses::globalShift;
constexpr Word roomyEnd = addresses::globalStart + roomySlots * roomySlot;
constexpr Word narrowSlot = Word{1} << 22;

// The gap is wide enough for an array that was sized in elements where bytes were meant.
Word addressAfter(const Array& last) {
  return last.address + (16 * last.bytes / narrowSlot + 1) * narrowSlot;
}

}  // namespace

Array& GlobalMemory::reserve(const Shape& shape, Space space, std::size_t bytes) {
  const Word address = arrays_.size() <= roomySlots
                           ? addresses::globalStart + arrays_.size() * roomySlot + roomySlot / 2
                           : addressAfter(arrays_.back());
  if (!addresses::isGlobal(address + bytes))
    requireWithinLimit("allocations", std::ssize(arrays_) + 1, std::ssize(arrays_));
  Array& array =
      arrays_.emplace_back(Array{shape, space, static_cast<std::int64_t>(bytes), address});
  if (roomy_.size() < roomySlots) roomy_.push_back(&array);
  return array;
}

Array& GlobalMemory::add(const Shape& shape, Space space, std::size_t bytes) {
  Array& array = reserve(shape, space, bytes);
  array.storage.grow(bytes);
  return array;
}

Array& GlobalMemory::addAt(Word address, const Shape& shape, std::size_t bytes) {
  Array& array = hostArrays_.emplace_back(
      Array{shape, Space::Global, static_cast<std::int64_t>(bytes), address});
  hostByAddress_[address] = &array;
  return array;
}

void GlobalMemory::free(Array& array, const SourceLine& where) {
  array.storage = {};
  array.freed = true;
  array.freedAt = where;
  hostByAddress_.erase(array.address);
}

void GlobalMemory::setFreed(Array& array, bool freed) {
  array.freed = freed;
  if (addresses::isGlobal(array.address)) return;
  if (!freed) hostByAddress_[array.address] = &array;
  if (freed) std::erase_if(hostByAddress_, [&](const auto& each) { return each.second == &array; });
}

Array* GlobalMemory::nearest(Word address) {
  if (!addresses::isGlobal(address)) {
    const auto after = hostByAddress_.upper_bound(address);
    if (after == hostByAddress_.begin()) return nullptr;
    Array* array = std::prev(after)->second;
    return address < array->address + array->bytes ? array : nullptr;
  }
  if (address < roomyEnd || arrays_.size() <= roomySlots) return nullptr;
  // Indices overshoot more often than they go negative, so most of a gap is the earlier array's.
  const auto after =
      std::ranges::upper_bound(arrays_, address + narrowSlot / 4, {}, &Array::address);
  Array& array = *std::prev(after);
  return address < addressAfter(array) ? &array : nullptr;
}

}  // namespace gpulab::sim
