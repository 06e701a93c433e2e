#pragma once

#include "gpu/programs/server/allocations.h"

namespace gpulab::programs {

// Undefined bytes that have reached the host. Bringing them there is harmless; reading them is not.
class UnsetCopies {
 public:
  UnsetCopies(sim::Context& context, Client& client) : context_(context), client_(client) {}

  // The host now has these bytes of the allocation at `address`. Returns whether any is undefined.
  bool handOver(Word address, const Allocation& from, std::int64_t offset, std::int64_t bytes,
                const SourceLine& where);
  // The host has copied its bytes from `address` to this place. Those that it left alone since it
  // got them are undefined still.
  void takeBack(Word address, const sim::Place& place, std::int64_t bytes) const;
  // The host has read an undefined value.
  QList<Finding> blame(Word copy, Word at, const SourceLine& where) const;

 private:
  struct Copy {
    Word address = 0;
    sim::Storage storage{};
    sim::Shape shape{};
    std::int64_t offset = 0;
    SourceLine allocatedAt{}, copiedAt{};
  };

  sim::Context& context_;
  Client& client_;
  std::array<Copy, runtime::mostUnsetCopies> copies_;
  Word count_ = 0;
};

}  // namespace gpulab::programs
