// The history of one array in a recording: its first contents and every write, from which its value
// at any step is looked up.
#pragma once

#include "gpu/debugger/memory_snapshot.h"
#include "gpu/simulator/source_values.h"

namespace gpulab::debugger {

struct RecordedArray {
  static constexpr int wordBytes = 4;

  // What one thread left in one aligned word.
  struct Write {
    std::int64_t word;
    int order, step, thread;
    std::uint32_t bits, undefined;
    std::uint32_t mask;  // The bits that it wrote.
  };

  bool isShared() const { return block >= 0; }
  QString name() const { return alias.isEmpty() ? QString::fromStdString(shape.name) : alias; }
  std::int64_t elementBytes() const { return static_cast<std::int64_t>(element->bytes); }
  std::int64_t elements() const { return bytes / elementBytes(); }
  // The index of the element at a byte offset. Both may be out of bounds, or negative.
  std::int64_t elementAt(std::int64_t offset) const {
    return sim::cellIndexAt(offset, elementBytes());
  }
  // Such as "tile[3][4]".
  QString nameOf(std::int64_t index) const;

  // The value after `step`. Returns nullopt if any bit is undefined or the index is out of bounds.
  std::optional<Word> valueAt(std::int64_t index, const sim::Part& part, int step) const;
  // The latest write to an element up to that step, or null.
  const Write* lastWrite(std::int64_t index, int step) const;

  sim::Shape shape;  // The name and the dimensions that findings use.
  QString alias{};   // For an unnamed allocation, the name of the first pointer to it.
  Word address = 0;
  std::int64_t bytes = 0;
  qint64 block = -1;  // The block that owns it if it is in shared memory, or else -1.
  sim::SourceType::Pointer element{};
  std::vector<sim::Part> parts{};  // The scalar fields of one element; there is at least one.
  std::int64_t rowLength = 0;      // As declared, or as the threads index it; else 0.
  bool isRead = false, isWritten = false, isArgument = false;
  // The range of indices to show: the valid ones, widened to cover out-of-bounds accesses.
  std::int64_t lowest = 0, highest = -1;
  ArrayCopy::Pointer initial{};  // Null if all of it starts undefined.
  std::vector<Write> writes{};   // Sorted by word, and then by time.
};

}  // namespace gpulab::debugger
