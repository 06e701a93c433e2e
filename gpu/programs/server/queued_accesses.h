#pragma once

#include "gpu/programs/server/footprint.h"
#include "gpu/programs/server/streams.h"

namespace gpulab::programs {

// The footprints of work that a GPU might still be doing.
class QueuedAccesses {
 public:
  struct Conflict {
    WorkPointer work;
    sim::Array* array;
    std::int64_t offset;
  };

  explicit QueuedAccesses(const Streams& streams) : streams_(streams) {}

  // The first with work in another stream that this work does not come after.
  std::optional<Conflict> check(const Footprint& footprint, const Work& work) const;
  void add(const Footprint& footprint, const WorkPointer& work);

  // The first between the host's access and any queued work.
  std::optional<Conflict> checkHost(sim::Array& array, std::int64_t offset, std::int64_t bytes,
                                    bool writes) const;
  // The widest range of offsets around a harmless access that is found quickly to be harmless too.
  runtime::Range harmlessAround(sim::Array& array, std::int64_t offset, bool writes) const;

  void forgetDone();
  void forget(sim::Array& array);
  // Those with queued work. It may name a few whose work is done.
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

  Footprint::Bits closedToHost(const Entry& entry, bool writes) const;

  const Streams& streams_;
  std::map<sim::Array*, Queued> arrays_;
};

}  // namespace gpulab::programs
