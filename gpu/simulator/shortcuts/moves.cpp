// Fast paths for mov: from a register, a constant, a local address or a special register.
#include "gpu/simulator/interpreter/block.h"
#include "gpu/simulator/shortcuts/lane_loops.h"

namespace gpulab::sim {
namespace {

template <typename Value>
Value unchanged(Value value) {
  return value;
}

bool copyPredicate(const Step& step, const ActiveLanes& active) {
  writePredicate(active[step.operands[0]], active, active[step.operands[1]].low[0]);
  return true;
}

bool copyThreadIndex(const Step& step, const ActiveLanes& active) {
  const Words& index = active.warp->threadIndex[step.instruction->from[0].value];
  writeLanes(active[step.operands[0]], step, active, [&](int lane) { return index[lane]; });
  return true;
}

bool copyLaneIndex(const Step& step, const ActiveLanes& active) {
  writeLanes(active[step.operands[0]], step, active, [](int lane) { return lane; });
  return true;
}

bool copyCommonSpecial(const Step& step, const ActiveLanes& active) {
  const Word value =
      active.block->special(step.instruction->from[0], *active.warp, active.lanes, 0);
  writeLanes(active[step.operands[0]], step, active,
             [&](int) { return static_cast<std::uint32_t>(value); });
  return true;
}

bool copyWideClock(const Step& step, const ActiveLanes& active) {
  const Halves steps = halvesOf(active.block->step);
  writeLanes(active[step.operands[0]], step, active, [&](int) { return steps; });
  return true;
}

bool copyLocalAddress(const Step& step, const ActiveLanes& active) {
  const Operand& array = step.instruction->from[0];
  const Halves address = halvesOf(addresses::ofLocal(array.index, active.stackBase + array.value));
  writeLanes(active[step.operands[0]], step, active, [&](int) { return address; });
  return true;
}

Variants specialShortcut(Special special) {
  switch (special) {
    case Special::ThreadIndex:
      return variantsOf<copyThreadIndex>;
    case Special::Lane:
      return variantsOf<copyLaneIndex>;
    case Special::BlockSize:
    case Special::BlockIndex:
    case Special::GridSize:
    case Special::Warp:
    case Special::Clock:
    case Special::ActiveLanes:
      return variantsOf<copyCommonSpecial>;
    default:
      return {};
  }
}

}  // namespace

Variants moveShortcut(const Instruction& instruction) {
  const Operand& from = instruction.from[0];
  const int bits = instruction.to[0].bits;
  if (from.kind == Operand::Kind::Special) {
    const auto special = static_cast<Special>(from.index);
    if (bits == 64 && special == Special::Clock) return variantsOf<copyWideClock>;
    return bits == 32 ? specialShortcut(special) : Variants{};
  }
  if (from.kind == Operand::Kind::Local)
    return bits == 64 ? variantsOf<copyLocalAddress> : Variants{};
  if (from.isRegister() ? from.bits != bits : bits == 1) return {};
  if (bits == 1) return variantsOf<copyPredicate>;
  return bits == 64 ? variantsOf<EachLane<unchanged<Halves>>::run>
                    : variantsOf<EachLane<unchanged<std::uint32_t>>::run>;
}

}  // namespace gpulab::sim
