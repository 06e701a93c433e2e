// The context for executing one instruction: its active lanes, and access to its operands that
// keeps track of undefined bits.
#pragma once

#include "gpu/simulator/interpreter/block.h"

namespace gpulab::sim {

class Turn {
 public:
  Turn(Block& itsBlock, Warp& itsWarp, const Path& path)
      : machine(itsBlock.machine),
        block(itsBlock),
        warp(itsWarp),
        frame(*path.frame),
        instruction(path.instruction()),
        lanes(path.lanes) {}

  Moment moment() const { return block.momentOf(warp, instruction.lineOr(frame.callLine)); }
  [[noreturn]] void halt(Cause cause, const Details& details = {}) const {
    throw Halt{{cause, details, moment().siteOf(firstLane(lanes))}};
  }

  Register& registerOf(const Operand& operand) const { return frame.registers[operand.index]; }

  // A missing operand reads as zero. The result may point into `room`.
  const Word* read(const Operand& operand, Lanes& room) const;
  Word valueOf(const Operand& operand, int lane) const {
    return operand.isRegister() ? registerOf(operand).value(lane, operand.bits)
                                : evaluate(operand, lane);
  }

  // Returns the lanes in which the operand is undefined. For a register that was never written,
  // this use is recorded as the origin.
  Mask undefined(const Operand& operand) const {
    if (!operand.isRegister()) return 0;
    const Register& which = registerOf(operand);
    if ((which.unset & lanes) != 0) blameUnset(operand);
    return which.tainted & lanes;
  }

  Taint taintOf(const Operand& operand, int lane) const {
    return has(undefined(operand), lane) ? registerOf(operand).taintOf(lane) : Taint{};
  }

  void write(const Operand& operand, int lane, Word value, Taint taint = {}) const {
    if (!operand) return;
    Register& which = registerOf(operand);
    which.set(lane, operand.bits, value);
    which.define(maskOf(lane));
    which.spoil(lane, {taint.bits & lowBits(operand.bits), taint.origin});
  }

  Taint newTaint(Cause cause, int lane, const Place& place = {}) const {
    if (!machine.tracksUndefined()) return {};
    return {~Word{0}, machine.addOrigin({cause, moment().siteOf(lane), place.array, place.offset})};
  }

  // Tells the observers if the operand is undefined, and returns the lanes in which it is.
  Mask use(const Operand& operand, Use how) const;
  Mask lanesWhere(const Operand& predicate) const;

  Machine& machine;
  Block& block;
  Warp& warp;
  Frame& frame;
  const Instruction& instruction;
  Mask lanes;

 private:
  Word evaluate(const Operand& operand, int lane) const;
  void blameUnset(const Operand& operand) const;
};

}  // namespace gpulab::sim
