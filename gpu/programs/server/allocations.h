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
  bool belongsToGraph = false;  // Which frees it in each of its launches.
  std::string hostName{};  // The array itself takes the name that the latest kernel has for it.
  bool typed = false;      // Its cells are known.
  bool mapped = false;     // Registered memory that kernels have been given.

  // For the warnings in slips.h.
  bool holdsUnreadResults = false;
  std::optional<Finding> overwritten{}, memset{};
  // Copies between host and GPU that took only its start, by line, and whether any took a later
  // part.
  std::map<int, Finding> copiesOfStart{};
  bool isCopiedInParts = false;

  std::shared_ptr<void> pages{};  // Those that the program maps too.

  bool hostReaches() const { return kind != MemoryKind::Device; }
  QString name() const { return QString::fromStdString(hostName); }
  QString cellAt(std::int64_t offset) const;
  const char* releasedBy() const;
};

// A program's memory, as far as CUDA knows of it.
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

  // For any array that has not been freed. One that was not allocated here is a variable.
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
