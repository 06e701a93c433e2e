#pragma once

// An array through the steps of a recording.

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
  // The offset may lie outside, and so may the result.
  std::int64_t elementAt(std::int64_t offset) const {
    return (offset - (offset < 0 ? elementBytes() - 1 : 0)) / elementBytes();
  }
  // Such as "tile[3][4]".
  QString nameOf(std::int64_t index) const;

  // As that step leaves it. Nothing if any of its bits is undefined, or lies outside.
  std::optional<Word> valueAt(std::int64_t index, const sim::Part& part, int step) const;
  // The latest write to an element up to that step, or null.
  const Write* lastWrite(std::int64_t index, int step) const;

  sim::Shape shape;  // As findings name it.
  QString alias{};   // Where they have no name for it: that of the first pointer to it.
  Word address = 0;
  std::int64_t bytes = 0;
  qint64 block = -1;  // For shared memory, of which each block has its own.
  sim::SourceType::Pointer element{};
  std::vector<sim::Part> parts{};  // Of an element; at least one.
  std::int64_t rowLength = 0;      // As declared, or as the threads index it; else 0.
  bool isRead = false, isWritten = false, isArgument = false;
  // Its indices, together with those outside it that were touched.
  std::int64_t lowest = 0, highest = -1;
  ArrayCopy::Pointer initial{};  // Null if all of it starts undefined.
  std::vector<Write> writes{};   // By word, and then in their order.
};

}  // namespace gpulab::debugger
