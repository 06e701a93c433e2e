#include <cfenv>

#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

using Taints = std::array<Taint, warpSize>;

class HostRounding {
 public:
  explicit HostRounding(Rounding rounding) : directed_(rounding != Rounding::Nearest) {
    constexpr std::array modes{FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
    if (directed_) std::fesetround(modes[static_cast<int>(rounding)]);
  }
  ~HostRounding() {
    if (directed_) std::fesetround(FE_TONEAREST);
  }
  HostRounding(const HostRounding&) = delete;
  HostRounding& operator=(const HostRounding&) = delete;

 private:
  bool directed_;
};

// A bit of the result is undefined if it depends on how the undefined bits of the inputs are set.
// So a struct's padding, or the unused half of a register, spoils nothing else.
Taint spreadBitwise(const Turn& turn, const Inputs& inputs, int lane) {
  const Instruction& instruction = turn.instruction;
  std::array<Taint, mostOperands> taints;
  for (int i = 0; i < mostOperands; ++i) taints[i] = turn.taintOf(instruction.from[i], lane);
  const auto resultWith = [&](unsigned setInputs) {
    std::array<Word, mostOperands> words{};
    for (int i = 0; i < mostOperands; ++i)
      words[i] =
          has(setInputs, i) ? inputs[i][lane] | taints[i].bits : inputs[i][lane] & ~taints[i].bits;
    Word result = 0;
    instruction.operation(instruction.form, {words.data(), &words[1], &words[2], &words[3]}, 1,
                          &result);
    return result & lowBits(instruction.to[0].bits);
  };
  const Word cleared = resultWith(0);
  Taint spread{resultWith(allLanes) ^ cleared};
  for (int i = mostOperands - 1; i >= 0; --i) {
    const Word moved = taints[i] ? resultWith(maskOf(i)) ^ cleared : 0;
    spread.bits |= moved;
    if (moved != 0 || spread.origin == 0) spread.origin = taints[i].origin;
  }
  return spread;
}

Taint spreadWhole(const Turn& turn, int lane) {
  for (const Operand& input : turn.instruction.from) {
    if (const Taint taint = turn.taintOf(input, lane)) return {~Word{0}, taint.origin};
  }
  return turn.newTaint(Cause::DivisionByZero, lane);
}

// A move that carries a variable round a loop is not a use of it. The copy stays unset, so that the
// finding points at the first real use.
void copyRegister(const Turn& turn) {
  const Register& from = turn.registerOf(turn.instruction.from[0]);
  const Mask unset = from.unset & turn.lanes;
  forEachLane(turn.lanes, [&](int lane) {
    turn.write(turn.instruction.to[0], lane, turn.valueOf(turn.instruction.from[0], lane),
               from.taintOf(lane));
  });
  turn.registerOf(turn.instruction.to[0]).unset |= unset;
}

void evaluate(const Turn& turn, const Inputs& inputs) {
  const Instruction& instruction = turn.instruction;
  Register& result = turn.registerOf(instruction.to[0]);
  const HostRounding rounding(instruction.form.rounding);
  Lanes values;
  instruction.operation(instruction.form, inputs, turn.lanes, values.data());
  const int bits = instruction.to[0].bits;
  forEachLane(turn.lanes, [&](int lane) { result.set(lane, bits, values[lane]); });
  result.define(turn.lanes);
}

void evaluateTainted(const Turn& turn, const Inputs& inputs, Mask spoiled) {
  const Instruction& instruction = turn.instruction;
  Taints taints;
  forEachLane(spoiled, [&](int lane) {
    taints[lane] = instruction.spread == TaintRule::Bitwise ? spreadBitwise(turn, inputs, lane)
                                                            : spreadWhole(turn, lane);
  });
  evaluate(turn, inputs);
  const Operand& to = instruction.to[0];
  forEachLane(spoiled,
              [&](int lane) { turn.write(to, lane, turn.valueOf(to, lane), taints[lane]); });
}

}  // namespace

void compute(const Turn& turn) {
  const Instruction& instruction = turn.instruction;
  if (instruction.spread == TaintRule::Copy && instruction.from[0].isRegister()) {
    const Register& from = turn.registerOf(instruction.from[0]);
    if (((from.unset | from.tainted) & turn.lanes) != 0) return copyRegister(turn);
  }

  std::array<Lanes, mostOperands> room;
  Inputs inputs;
  Mask spoiled = 0;
  for (int i = 0; i < mostOperands; ++i) {
    inputs[i] = turn.read(instruction.from[i], room[i]);
    spoiled |= turn.undefined(instruction.from[i]);
  }
  if (instruction.spread == TaintRule::Quotient) {
    forEachLane(turn.lanes, [&](int lane) {
      if (instruction.form.type.extend(inputs[1][lane]) == 0) spoiled |= maskOf(lane);
    });
  }
  spoiled == 0 ? evaluate(turn, inputs) : evaluateTainted(turn, inputs, spoiled);
}

}  // namespace gpulab::sim
