// Compiles a kernel's functions into Routines, by choosing each instruction's shortcut (its
// vectorised fast path) and operand slots.
#pragma once

#include <map>

#include "gpu/simulator/routine.h"

namespace gpulab::sim {

class LoadedKernel;

class RoutineBuilder {
 public:
  RoutineBuilder(const LoadedKernel& kernel, VectorSet vectors);

  Routine build(const Function& function);
  // The bank that the constant slots of all those routines refer to.
  std::vector<Register> takeConstants() { return std::move(constants_); }

 private:
  Slot constant(Word value);
  bool addInput(Step& step, const Operand& operand);
  bool addOperands(Step& step, const Function& function);

  const LoadedKernel& kernel_;
  VectorSet vectors_;
  std::vector<Register> constants_;
  std::map<Word, std::uint32_t> constantSlots_;
};

}  // namespace gpulab::sim
