// Reads source variables and the call stack of the lanes at one instruction, for the debugger and
// for tracing. It changes nothing and raises no finding.
#pragma once

#include "gpu/simulator/interpreter/turn.h"
#include "gpu/simulator/source_values.h"
#include "gpu/simulator/thread_state.h"

namespace gpulab::sim {

class Inspector {
 public:
  explicit Inspector(const Turn& turn) : turn_(turn) {}

  ThreadState stateOf(int lane) const;

  // The variables in scope, in the order of their declarations.
  std::vector<const SourceVariable*> variables() const;
  // The variable's scalar parts. Empty for an array or a struct that is held in a register.
  static std::vector<Part> partsOf(const SourceVariable& variable);
  // Returns nullopt if the value is undefined. The lane must be in this call.
  std::optional<Word> read(const SourceVariable& variable, const Part& part, int lane) const;
  QList<StackEntry> calls() const;  // The innermost first.

  const Frame& frame() const { return turn_.frame; }
  const Instruction& instruction() const { return turn_.instruction; }
  // All lanes in this call frame, including those that wait at another instruction.
  Mask lanesInCall() const;
  Place locate(Word address, int lane) const {
    return turn_.block.locate(address, turn_.warp, lane);
  }
  Word addressOf(const SourceVariable& variable, int lane) const {
    return turn_.valueOf(variable.place, lane) + (variable.inShared ? addresses::sharedWindow : 0);
  }

 private:
  std::optional<Word> heldIn(const Operand& place, int bytes, int lane) const;
  std::optional<Word> storedAt(Word address, int bytes, int lane) const;
  QString textOf(const Part& part, Word bits, int lane) const;

  const Turn& turn_;
};

}  // namespace gpulab::sim
