#pragma once

#include <map>

#include "gpu/simulator/routine.h"

namespace gpulab::sim {

class LoadedKernel;

// Gives each instruction of a kernel's functions its shortcut, if it has one, and its slots.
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
