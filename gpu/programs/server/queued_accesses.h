// The memory accesses of work that a real GPU might still be doing. New work and host accesses are
// checked against them for races.
#pragma once

#include "gpu/programs/server/footprint.h"
#include "gpu/programs/server/streams.h"

namespace gpulab::programs {

class QueuedAccesses {
 public:
  struct Conflict {
    WorkPointer work;
    sim::Array* array;
    std::int64_t offset;
  };

  explicit QueuedAccesses(const Streams& streams) : streams_(streams) {}

  // Finds the first conflict with queued work that is not ordered before `work`.
  std::optional<Conflict> check(const Footprint& footprint, const Work& work) const;
  void add(const Footprint& footprint, const WorkPointer& work);

  // Finds the first conflict between a host access and any queued work.
  std::optional<Conflict> checkHost(sim::Array& array, std::int64_t offset, std::int64_t bytes,
                                    bool writes) const;
  // A range of offsets around `offset` that the host can access in the same way without conflict,
  // so that the program need not ask again. It may be smaller than the largest such range.
  runtime::Range conflictFreeRangeAround(sim::Array& array, std::int64_t offset, bool writes) const;

  void forgetDone();
  void forget(sim::Array& array);
  // The arrays that queued work uses. May include a few whose work is done.
  std::vector<sim::Array*> arrays() const;

 private:
  struct Entry {
    WorkPointer work;
    Footprint::Marks marks;
  };
  using Pages = std::map<std::int64_t, std::vector<Entry>>;
  struct Queued {
    Pages pages;
    std::map<Word, WorkPointer> latest;  // By stream.
  };

  Footprint::Bits bytesConflictingWithHost(const Entry& entry, bool writes) const;

  const Streams& streams_;
  std::map<sim::Array*, Queued> arrays_;
};

}  // namespace gpulab::programs
