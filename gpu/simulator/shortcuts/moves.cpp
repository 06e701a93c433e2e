// Values that pass unchanged: from a register, from the launch, or from another lane.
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
    case Special::ActiveLanes:
      return variantsOf<copyCommonSpecial>;
    default:
      return {};
  }
}

// The usual shuffle: all the lanes that it names are here, and they read only from each other.
template <ShuffleMode mode>
bool shuffleAmongActive(const Step& step, const ActiveLanes& active) {
  const auto input = [&](int which) -> const Words& {
    return active[step.operands[step.results + which]].low;
  };
  const Words& members = input(0);
  const Words& distances = input(2);
  const Words& bounds = input(3);
  const Mask alive = active.warp->alive;
  Words sources;
  Mask awkward = 0;
  Mask inRange = 0;
  for (int lane = 0; lane < warpSize; ++lane) {
    const auto [source, fits] = shuffleSource(mode, lane, distances[lane], bounds[lane]);
    sources[lane] = source;
    inRange |= -Mask{fits} & laneBits[lane];
    awkward |= (((members[lane] & alive) ^ active.lanes) | (~active.lanes >> source & 1)) &
               active.select[lane];
  }
  if (awkward != 0) return false;

  const Words values = input(1);
  writeLanes(active[step.operands[0]], step, active,
             [&](int lane) { return values[sources[lane]]; });
  if (step.results == 2) writePredicate(active[step.operands[1]], active, inRange);
  return true;
}

}  // namespace

Variants moveShortcut(const Instruction& instruction) {
  const Operand& from = instruction.from[0];
  const int bits = instruction.to[0].bits;
  if (from.kind == Operand::Kind::Special)
    return bits == 32 ? specialShortcut(static_cast<Special>(from.index)) : Variants{};
  if (from.kind == Operand::Kind::Local)
    return bits == 64 ? variantsOf<copyLocalAddress> : Variants{};
  if (from.isRegister() ? from.bits != bits : bits == 1) return {};
  if (bits == 1) return variantsOf<copyPredicate>;
  return bits == 64 ? variantsOf<EachLane<unchanged<Halves>>::run>
                    : variantsOf<EachLane<unchanged<std::uint32_t>>::run>;
}

Variants shuffleShortcut(const Instruction& instruction) {
  if (instruction.to[0].bits != 32) return {};
  constexpr std::array byMode{variantsOf<shuffleAmongActive<ShuffleMode::Up>>,
                              variantsOf<shuffleAmongActive<ShuffleMode::Down>>,
                              variantsOf<shuffleAmongActive<ShuffleMode::Butterfly>>,
                              variantsOf<shuffleAmongActive<ShuffleMode::Index>>};
  return byMode[instruction.form.mode];
}

}  // namespace gpulab::sim
