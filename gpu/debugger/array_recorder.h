// The part of a recording that concerns memory: the arrays, their types, and each access.
#pragma once

#include "gpu/debugger/recording.h"

namespace gpulab::debugger {

// The widest access on each line of the optimised build, keyed by line, kind and whether it is to
// shared memory. -G splits a float4 access into four, and these widths tell which pieces to merge
// into the one request that a GPU would make.
using AccessWidths = std::map<std::tuple<sim::LineId, sim::Access::Kind, bool>, int>;

class ArrayRecorder {
 public:
  ArrayRecorder(Recording& recording, AccessWidths widths)
      : recording_(recording), widths_(std::move(widths)) {}

  RecordedArray& list(const sim::Array& array, qint64 block);
  // Suggests an element type for the array. The first suggestion wins, so the type of a kernel
  // parameter takes precedence over later casts.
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
  // For each array, the offset that the block's first thread accessed.
  std::map<int, std::int64_t> firstOffsets_;
  std::set<std::pair<int, int>> compared_;  // The (array, warp) pairs that guessRowLength has seen.
  std::size_t writes_ = 0;
};

}  // namespace gpulab::debugger
