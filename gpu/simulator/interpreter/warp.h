#pragma once

#include "gpu/simulator/interpreter/frame.h"

namespace gpulab::sim {

// Lanes of one warp that are at the same instruction of the same call.
struct Path {
  enum class State { Ready, Spinning, AtWarpWide, AtBarrier };

  std::shared_ptr<Frame> frame;
  Mask lanes = 0;
  int at = 0, rank = 0;
  State state = State::Ready;

  const Instruction& instruction() const { return frame->function.code[at]; }
  void advance() {
    rank = instruction().nextRank;
    ++at;
    state = State::Ready;
  }
};

// A cp.async between its start and the wait for it.
struct PendingCopy {
  Access store;
  std::array<std::array<std::pair<Word, Taint>, mostOperands>, warpSize> words{};
  std::array<Word, warpSize> groups{};
};

struct Warp {
  int index = 0;
  Mask present = 0, alive = 0;
  std::array<Lanes, 3> threadIndex{};
  std::array<Storage, warpSize> stacks{};
  std::vector<Path> paths{};

  // Lanes that have decided nothing since a `return` statement, and where each met it.
  Mask returning = 0;
  std::array<std::pair<const Function*, int>, warpSize> returns{};

  std::deque<PendingCopy> copies{};
  std::array<Word, warpSize> committedGroups{};

  // Lanes that keep reading the same value from the same place are waiting for someone else.
  std::array<Word, 4> recentPolls{};
  int idlePolls = 0;
};

// A path's turn at one instruction: its operands, for the lanes that the guard lets through.
class Turn {
 public:
  Turn(Machine& owner, Warp& itsWarp, const Path& path)
      : machine(owner),
        warp(itsWarp),
        frame(*path.frame),
        instruction(path.instruction()),
        lanes(path.lanes) {}

  Moment moment() const {
    return {&machine.launch, machine.block, warp.index,
            instruction.line != 0 ? instruction.line : frame.callLine, machine.steps};
  }
  [[noreturn]] void halt(Cause cause, const QVariantMap& details = {}) const {
    throw Halt{{cause, details, moment().siteOf(firstLane(lanes))}};
  }

  Register& registerOf(const Operand& operand) const { return frame.registers[operand.index]; }

  // A missing operand reads as zero. The result may point into `room`.
  const Word* read(const Operand& operand, Lanes& room) const {
    static constexpr Lanes zeros{};
    if (operand.isRegister()) return registerOf(operand).value.data();
    return operand ? evaluate(operand, room) : zeros.data();
  }

  // The lanes in which it is undefined. A register that was never set gets its origin here.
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
    which.value[lane] = value;
    which.define(maskOf(lane));
    which.spoil(lane, {taint.bits & lowBits(operand.bits), taint.origin});
  }

  Taint newTaint(Cause cause, int lane, const Place& place = {}) const {
    return {~Word{0}, machine.addOrigin({cause, moment().siteOf(lane), place.array, place.offset})};
  }

  // Tells the observers if the operand is undefined, and returns the lanes in which it is.
  Mask use(const Operand& operand, Use how) const;
  Mask lanesWhere(const Operand& predicate) const;

  Machine& machine;
  Warp& warp;
  Frame& frame;
  const Instruction& instruction;
  Mask lanes;

 private:
  const Word* evaluate(const Operand& operand, Lanes& room) const;
  void blameUnset(const Operand& operand) const;
};

}  // namespace gpulab::sim
