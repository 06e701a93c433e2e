// Finds where each source variable is kept while a -G function's body is parsed, so that the
// debugger can read it.
#pragma once

#include "gpu/simulator/ptx/scope.h"
#include "gpu/simulator/ptx/source_types.h"

namespace gpulab::sim {

// DWARF says which register holds a variable from one label to the next, in the order of the text.
// That is wrong for a thread that jumped over an assignment. So such a variable gets a register of
// its own, and a copy into it at each of those labels.
class VariableTracker {
 public:
  VariableTracker(const dwarf::Unit& unit, Scope& scope);

  void begin(Function& function);
  void passLabel(std::string_view label);
  // Call it at the closing brace, while the function's own names are still in scope.
  void end();

 private:
  void collectMoves(const dwarf::Entry& entry);
  void addScope(const dwarf::Entry& entry);
  void addVariable(const dwarf::Entry& entry, SourceScope& owner);
  const dwarf::Entry& declarationOf(const dwarf::Entry& entry) const;
  Operand operandOf(const dwarf::Location& location) const;

  const dwarf::Unit& unit_;
  Scope& scope_;
  SourceTypes types_;
  std::map<std::string_view, const dwarf::Entry*> functions_;  // By their first labels.

  Function* function_ = nullptr;
  const dwarf::Entry* described_ = nullptr;
  std::map<std::string_view, std::size_t> labels_;
  std::multimap<std::string_view, std::pair<const dwarf::Entry*, const dwarf::Location*>> moves_;
  std::map<const dwarf::Entry*, Operand> copies_;
};

}  // namespace gpulab::sim
