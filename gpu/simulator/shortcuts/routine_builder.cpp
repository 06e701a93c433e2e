#include "gpu/simulator/shortcuts/routine_builder.h"

#include "gpu/simulator/loaded_kernel.h"
#include "gpu/simulator/shortcuts/variants.h"

namespace gpulab::sim {
namespace {

Variants shortcutOf(const Instruction& instruction) {
  if (instruction.guard) return {};
  switch (instruction.action) {
    case Action::Compute:
      if (isMove(instruction)) return moveShortcut(instruction);
      return instruction.spelling.starts_with("setp.") ? comparisonShortcut(instruction)
                                                       : arithmeticShortcut(instruction);
    case Action::Load:
    case Action::Store:
      return accessShortcut(instruction);
    case Action::Shuffle:
    case Action::Vote:
    case Action::WarpBarrier:
      return warpWideShortcut(instruction);
    default:
      return {};
  }
}

}  // namespace

VectorSet bestVectorSet() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("bmi2"))
    return VectorSet::Avx2;
#endif
  return VectorSet::Baseline;
}

// A slot that was never set refers to the constant zero.
RoutineBuilder::RoutineBuilder(const LoadedKernel& kernel, VectorSet vectors)
    : kernel_(kernel), vectors_(vectors) {
  constant(0);
}

// All cores read the constants at once, so their patterns are worked out beforehand.
Slot RoutineBuilder::constant(Word value) {
  const auto [entry, isNew] = constantSlots_.try_emplace(value, constants_.size());
  if (isNew) {
    Register& added = constants_.emplace_back();
    added.low.fill(static_cast<std::uint32_t>(value));
    added.high.fill(static_cast<std::uint32_t>(value >> 32));
    added.pattern = {.lowest = value, .lanes = allLanes};
    added.pattern.shapes.fill(AddressPattern::Group::Same);
  }
  return Slot::ofConstant(entry->second);
}

// Returns false for an operand whose value is known only when the instruction runs.
bool RoutineBuilder::addInput(Step& step, const Operand& operand) {
  using Kind = Operand::Kind;
  if (operand.kind == Kind::Special || operand.kind == Kind::Local) return false;
  if (!operand) return true;
  step.operands[step.count++] =
      operand.isRegister()
          ? Slot::ofRegister(operand.index)
          : constant(operand.kind == Kind::Constant ? operand.value : kernel_.addressOf(operand));
  return true;
}

// Lays out a step's operands: the results, then the address or the member mask, then the inputs.
bool RoutineBuilder::addOperands(Step& step, const Function& function) {
  const Instruction& instruction = *step.instruction;
  for (const Operand& result : instruction.to) {
    if (!result) break;
    step.operands[step.count++] = Slot::ofRegister(result.index);
    step.lasting |= result.index < function.longLivedRegisters;
  }
  step.results = step.count;

  const Operand& address = instruction.address;
  step.polls = instruction.ordering != Ordering::Plain;
  step.inShared = instruction.inShared;
  step.wideAddress = address.bits == 64;
  step.inFrame = address.kind == Operand::Kind::Local;
  step.offset = instruction.offset;
  step.bytes = instruction.form.type.bytes() * instruction.elements;
  const Operand inFirstFrame = Operand::constant(addresses::ofLocal(address.index, address.value));
  return addInput(step, step.inFrame ? inFirstFrame : address) &&
         std::ranges::all_of(instruction.from, [&](const Operand& input) {
           return addInput(step, input) || isMove(instruction);
         });
}

Routine RoutineBuilder::build(const Function& function) {
  Routine routine;
  routine.reserve(function.code.size());
  for (const Instruction& instruction : function.code) {
    Step& step = routine.emplace_back(Step{.isTarget = instruction.isTarget,
                                           .nextRank = instruction.nextRank,
                                           .targetRank = instruction.targetRank,
                                           .target = instruction.target,
                                           .instruction = &instruction});
    if (instruction.action == Action::Branch) {
      const Operand& guard = instruction.guard;
      step.jumps = vectors_ != VectorSet::None && !instruction.isReturnStatement &&
                   (!guard || (guard.isRegister() && guard.bits == 1)) && addInput(step, guard);
      step.negated = !guard || instruction.guardNegated;
    } else if (const Shortcuts shortcuts = shortcutOf(instruction).of(vectors_);
               shortcuts[0] && addOperands(step, function)) {
      step.shortcuts = shortcuts;
    }
  }
  // The last instruction is a return, which has no shortcut.
  for (std::size_t after = routine.size(); after-- > 1;) {
    const Step& next = routine[after];
    if (Step& step = routine[after - 1]; step.shortcuts[0])
      step.straight = 1 + (next.isTarget ? 0 : next.straight);
  }
  return routine;
}

}  // namespace gpulab::sim
