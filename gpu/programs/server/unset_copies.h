// Tracks uninitialised device bytes that were copied to the host. The copy itself is harmless, so a
// finding is made only if the host reads them.
#pragma once

#include "gpu/programs/server/allocations.h"

namespace gpulab::programs {

class UnsetCopies {
 public:
  UnsetCopies(sim::Context& context, Client& client) : context_(context), client_(client) {}

  // The host now has these bytes of the allocation at `address`. Returns whether any is undefined.
  bool noteCopyToHost(Word address, const Allocation& from, std::int64_t offset, std::int64_t bytes,
                      const SourceLine& where);
  // Call this when the host copies bytes from `address` to `place` on the device. Bytes that
  // arrived undefined and were never changed become undefined there too.
  void noteCopyToDevice(Word address, const sim::Place& place, std::int64_t bytes) const;
  // The findings for a host read of the undefined byte at offset `at` in copy number `copy`.
  QList<Finding> findingsForRead(Word copy, Word at, const SourceLine& where) const;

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
