// Converts DWARF type entries into the SourceTypes that the debugger shows, and caches them.
#pragma once

#include "gpu/simulator/ptx/dwarf.h"
#include "gpu/simulator/source_variables.h"

namespace gpulab::sim {

class SourceTypes {
 public:
  explicit SourceTypes(const dwarf::Unit& unit) : unit_(unit) {}

  // Returns null for a type that cannot be shown.
  SourceType::Pointer ofVariable(const dwarf::Entry& variable);

 private:
  const dwarf::Entry* plainTypeOf(const dwarf::Entry& owner) const;
  SourceType::Pointer of(const dwarf::Entry& owner, int depth);
  SourceType::Pointer make(const dwarf::Entry& type, int depth);
  SourceType::Pointer makeArray(const dwarf::Entry& type, int depth);

  const dwarf::Unit& unit_;
  std::map<const dwarf::Entry*, SourceType::Pointer> made_;
};

}  // namespace gpulab::sim
