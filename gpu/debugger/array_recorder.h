#pragma once

// The part of a recording that concerns memory: the arrays, their types, and each access.

#include "gpu/debugger/recording.h"

namespace gpulab::debugger {

// The widest access of each line in the optimised build, by its kind and whether it is to shared
// memory. -G takes a float4 apart, and this tells which pieces a GPU moves in one request.
using AccessWidths = std::map<std::tuple<sim::LineId, sim::Access::Kind, bool>, int>;

class ArrayRecorder {
 public:
  ArrayRecorder(Recording& recording, AccessWidths widths)
      : recording_(recording), widths_(std::move(widths)) {}

  RecordedArray& list(const sim::Array& array, qint64 block);
  // The first that is given counts, which is that of a kernel's parameter if there is one.
  void offerType(const sim::Array& array, const sim::SourceType::Pointer& type);
  void add(const sim::Moment& moment, const sim::Access& access, int step);
  std::size_t writes() const { return writes_; }

  // `start` is global memory from before the first step. It may be null.
  void finish(const MemorySnapshot* start);

 private:
  int indexOf(const sim::Array& array, qint64 block);
  void addWrites(const sim::Access& access, const Touch& touch);
  bool joinsEarlier(const Touch& touch, sim::LineId line);
  void guessRowLength(const Touch& touch);

  Recording& recording_;
  AccessWidths widths_;
  std::map<std::pair<const sim::Array*, qint64>, int> listed_;
  std::map<const sim::Array*, sim::SourceType::Pointer> types_;
  std::map<int, std::int64_t> firstOffsets_;  // By array: what the block's first thread touched.
  std::set<std::pair<int, int>> compared_;    // Arrays and warps.
  std::size_t writes_ = 0;
};

}  // namespace gpulab::debugger
