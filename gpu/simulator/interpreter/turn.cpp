#include "gpu/simulator/interpreter/turn.h"

namespace gpulab::sim {

Word Turn::evaluate(const Operand& operand, int lane) const {
  switch (operand.kind) {
    case Operand::Kind::None:
      return 0;
    case Operand::Kind::Constant:
      return operand.value;
    case Operand::Kind::Special:
      return block.special(operand, warp, lanes, lane);
    case Operand::Kind::Local:
      return addresses::ofLocal(operand.index, frame.stackBase + operand.value);
    default:
      return machine.kernel->addressOf(operand);
  }
}

const Word* Turn::read(const Operand& operand, Lanes& room) const {
  static constexpr Lanes zeros{};
  if (!operand) return zeros.data();
  if (operand.isRegister()) {
    const Register& from = registerOf(operand);
    const int bits = operand.bits;
    for (int lane = 0; lane < warpSize; ++lane) room[lane] = from.value(lane, bits);
  } else if (operand.kind == Operand::Kind::Special) {
    for (int lane = 0; lane < warpSize; ++lane) room[lane] = evaluate(operand, lane);
  } else {
    room.fill(evaluate(operand, 0));
  }
  return room.data();
}

void Turn::blameUnset(const Operand& operand) const {
  forEachLane(registerOf(operand).unset & lanes, [&](int lane) {
    write(operand, lane, valueOf(operand, lane), newTaint(Cause::UnsetVariable, lane));
  });
}

Mask Turn::use(const Operand& operand, Use how) const {
  const Mask spoiled = undefined(operand);
  if (spoiled != 0) {
    const int lane = firstLane(spoiled);
    machine.reportUndefinedUse(moment().siteOf(lane), taintOf(operand, lane), how);
  }
  return spoiled;
}

Mask Turn::lanesWhere(const Operand& predicate) const {
  if (predicate.isRegister() && predicate.bits == 1) return registerOf(predicate).low[0] & lanes;
  Mask holds = 0;
  if (!predicate) return holds;
  forEachLane(lanes,
              [&](int lane) { holds |= static_cast<Mask>(valueOf(predicate, lane) & 1) << lane; });
  return holds;
}

}  // namespace gpulab::sim
