// Tracks the device, managed, pinned and registered memory of a simulated program.
#pragma once

#include <memory>

#include "gpu/programs/server/client.h"
#include "gpu/simulator/context.h"

namespace gpulab::programs {

enum class MemoryKind { Device, Managed, Pinned, Registered };

struct Allocation {
  sim::Array* array = nullptr;
  MemoryKind kind = MemoryKind::Device;
  unsigned flags = 0;
  bool isVariable = false, isCudaArray = false;
  bool belongsToGraph = false;  // A graph frees it in each launch, so it is not a leak.
  std::string hostName{};  // The name in host code. `array` has the latest kernel's name for it.
  bool typed = false;      // The element type is known.
  bool mapped = false;     // Registered memory that kernels have been given.

  // For the warnings in slips.h.
  bool holdsUnreadResults = false;
  std::optional<Finding> overwritten{}, memset{};
  // The host-device copies that covered only the allocation's start, by line, and whether any copy
  // began at a later offset.
  std::map<int, Finding> copiesOfStart{};
  bool isCopiedInParts = false;

  std::shared_ptr<void> pages{};  // The shared mapping of managed or pinned memory.

  bool isHostAccessible() const { return kind != MemoryKind::Device; }
  QString name() const { return QString::fromStdString(hostName); }
  QString cellAt(std::int64_t offset) const;
  const char* releasedBy() const;
};

class Allocations {
 public:
  Allocations(sim::Context& context, Client& client, std::int64_t mostBytes)
      : context_(context), client_(client), mostBytes_(mostBytes) {}

  // These throw Halt past the simulator's limits.
  Allocation& allocate(MemoryKind kind, Word bytes, const sim::Shape& shape);
  Allocation& registerRange(const Range& range, const sim::Shape& shape);
  // Makes a __managed__ variable reachable for the host.
  void share(Allocation& allocation);

  void free(Allocation& allocation, const SourceLine& where);

  // The record of an array that has not been freed. An array that was not allocated here is a
  // device variable, and gets its record on first use.
  Allocation& of(sim::Array& array);
  // Null unless the address lies inside one.
  Allocation* at(Word address);

  std::map<Word, Allocation>& all() { return all_; }
  // The registered ranges, which lie outside the device's addresses.
  std::vector<Allocation*> registered();
  std::int64_t usedBytes() const { return usedBytes_; }

 private:
  Allocation& add(sim::Array& array, MemoryKind kind);

  sim::Context& context_;
  Client& client_;
  std::map<Word, Allocation> all_;  // By address.
  std::int64_t mostBytes_, usedBytes_ = 0;
};

}  // namespace gpulab::programs
