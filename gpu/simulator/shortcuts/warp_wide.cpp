// Fast paths for shuffles, votes and __syncwarp in their usual case, in which the member mask names
// exactly the active lanes.
#include "gpu/simulator/interpreter/block.h"
#include "gpu/simulator/shortcuts/lane_loops.h"

namespace gpulab::sim {
namespace {

bool maskMatchesActiveLanes(const Step& step, const ActiveLanes& active) {
  const Words& members = active[step.operands[step.results]].low;
  const Mask alive = active.warp->alive;
  Mask others = 0;
  for (int lane = 0; lane < warpSize; ++lane)
    others |= ((members[lane] & alive) ^ active.lanes) & active.select[lane];
  return others == 0;
}

bool passWarpBarrier(const Step& step, const ActiveLanes& active) {
  return !active.block->machine.observes() && maskMatchesActiveLanes(step, active);
}

bool voteAmongActive(const Step& step, const ActiveLanes& active) {
  if (!maskMatchesActiveLanes(step, active)) return false;
  const Mask yes = active[step.operands[2]].low[0] & active.lanes;
  const auto mode = static_cast<VoteMode>(step.instruction->form.mode);
  Register& result = active[step.operands[0]];
  if (mode == VoteMode::Ballot) {
    writeLanes(result, step, active, [&](int) { return yes; });
  } else {
    const bool holds = mode == VoteMode::Any
                           ? yes != 0
                           : yes == active.lanes || (mode == VoteMode::Uniform && yes == 0);
    writePredicate(result, active, holds ? allLanes : 0);
  }
  return true;
}

// Reading from a lane that takes no part is left to the general code.
template <ShuffleMode mode>
bool shuffleAmongActive(const Step& step, const ActiveLanes& active) {
  const auto input = [&](int which) -> const Words& {
    return active[step.operands[step.results + which]].low;
  };
  const Words& distances = input(2);
  const Words& bounds = input(3);
  Words sources;
  Mask awkward = 0;
  Mask inRange = 0;
  for (int lane = 0; lane < warpSize; ++lane) {
    const auto [source, fits] = shuffleSource(mode, lane, distances[lane], bounds[lane]);
    sources[lane] = source;
    inRange |= -Mask{fits} & laneBits[lane];
    awkward |= (~active.lanes >> source & 1) & active.select[lane];
  }
  if (awkward != 0 || !maskMatchesActiveLanes(step, active)) return false;

  const Words values = input(1);
  writeLanes(active[step.operands[0]], step, active,
             [&](int lane) { return values[sources[lane]]; });
  if (step.results == 2) writePredicate(active[step.operands[1]], active, inRange);
  return true;
}

}  // namespace

Variants warpWideShortcut(const Instruction& instruction) {
  if (instruction.action == Action::WarpBarrier) return variantsOf<passWarpBarrier>;
  if (instruction.action == Action::Vote) {
    const Operand& voter = instruction.from[0];
    const int bits = static_cast<VoteMode>(instruction.form.mode) == VoteMode::Ballot ? 32 : 1;
    const bool isPlain = voter.isRegister() && voter.bits == 1 && instruction.to[0].bits == bits &&
                         !instruction.to[1];
    return isPlain ? variantsOf<voteAmongActive> : Variants{};
  }
  if (instruction.to[0].bits != 32) return {};
  constexpr std::array byMode{variantsOf<shuffleAmongActive<ShuffleMode::Up>>,
                              variantsOf<shuffleAmongActive<ShuffleMode::Down>>,
                              variantsOf<shuffleAmongActive<ShuffleMode::Butterfly>>,
                              variantsOf<shuffleAmongActive<ShuffleMode::Index>>};
  return byMode[instruction.form.mode];
}

}  // namespace gpulab::sim
