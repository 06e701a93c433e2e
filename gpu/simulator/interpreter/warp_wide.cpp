#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

// The input values of all lanes in a warp-wide operation, which may come from different
// instructions.
struct LaneInputs {
  Mask lanes = 0;
  Lanes values{};
  std::array<Taint, warpSize> taints{};
};

Mask membersOf(const Turn& turn, int lane) {
  return static_cast<Mask>(turn.valueOf(turn.instruction.address, lane)) | maskOf(lane);
}

// Lanes that have ended are not waited for.
Mask awaitedBy(const Turn& turn) {
  Lanes room;
  const Word* members = turn.read(turn.instruction.address, room);
  Mask awaited = 0;
  forEachLane(turn.lanes, [&](int lane) { awaited |= static_cast<Mask>(members[lane]); });
  return awaited & turn.warp.alive;
}

void shuffle(const Turn& turn, const LaneInputs& laneInputs, int lane, Mask members) {
  const Instruction& instruction = turn.instruction;
  const auto [source, inRange] = shuffleSource(static_cast<ShuffleMode>(instruction.form.mode),
                                               lane, turn.valueOf(instruction.from[1], lane),
                                               turn.valueOf(instruction.from[2], lane));
  Taint taint =
      has(members, source) ? laneInputs.taints[source] : turn.newTaint(Cause::IdleLaneRead, lane);
  if (const Taint index = turn.taintOf(instruction.from[1], lane)) taint = {~Word{0}, index.origin};
  turn.write(instruction.to[0], lane, laneInputs.values[source], taint);
  turn.write(instruction.to[1], lane, inRange);
}

Word vote(VoteMode mode, const LaneInputs& laneInputs, Mask members) {
  Mask yesVotes = 0;
  forEachLane(members, [&](int lane) {
    yesVotes |= static_cast<Mask>(laneInputs.values[lane] & 1) << lane;
  });
  if (mode == VoteMode::Ballot) return yesVotes;
  return mode == VoteMode::Any
             ? yesVotes != 0
             : yesVotes == members || (mode == VoteMode::Uniform && yesVotes == 0);
}

// Votes, matches and reductions, whose result depends on every member.
void combine(const Turn& turn, const LaneInputs& laneInputs, int lane, Mask members) {
  const Instruction& instruction = turn.instruction;
  const Form& form = instruction.form;
  Taint taint;
  Mask alike = 0;
  Word result = laneInputs.values[lane];
  forEachLane(members, [&](int other) {
    if (laneInputs.taints[other]) taint = {~Word{0}, laneInputs.taints[other].origin};
    if (form.type.extend(laneInputs.values[other] ^ laneInputs.values[lane]) == 0)
      alike |= maskOf(other);
    if (instruction.action == Action::Reduce && other != lane)
      instruction.operation(form, {&result, &laneInputs.values[other]}, 1, &result);
  });
  if (instruction.action == Action::Vote)
    result = vote(static_cast<VoteMode>(form.mode), laneInputs, members);
  if (instruction.action == Action::Match)
    result = static_cast<VoteMode>(form.mode) == VoteMode::Any || alike == members ? alike : 0;
  turn.write(instruction.to[0], lane, result, taint);
  turn.write(instruction.to[1], lane, alike == members, taint);
}

void runTogether(Block& block, Warp& warp, const std::vector<Path*>& group) {
  LaneInputs laneInputs;
  for (const Path* path : group) {
    const Turn turn(block, warp, *path);
    turn.use(turn.instruction.address, Use::Branch);
    Lanes room;
    const Word* values = turn.read(turn.instruction.from[0], room);
    Lanes maskRoom;
    const Word* masks = turn.read(turn.instruction.address, maskRoom);
    laneInputs.lanes |= turn.lanes;
    forEachLane(turn.lanes, [&](int lane) {
      if (const auto mask = static_cast<Mask>(masks[lane]);
          !has(mask, lane) && block.machine.observes())
        block.machine.tell(&Observer::maskOmitted, turn.moment(), lane, mask);
      laneInputs.values[lane] = values[lane];
      laneInputs.taints[lane] = turn.taintOf(turn.instruction.from[0], lane);
    });
  }

  Mask synced = 0;
  for (Path* path : group) {
    const Turn turn(block, warp, *path);
    forEachLane(turn.lanes, [&](int lane) {
      const Mask members = membersOf(turn, lane) & laneInputs.lanes;
      if (turn.instruction.action == Action::Shuffle) {
        shuffle(turn, laneInputs, lane, members);
      } else if (turn.instruction.action != Action::WarpBarrier) {
        combine(turn, laneInputs, lane, members);
      } else if (!has(synced, lane) && block.machine.observes()) {
        // Exited lanes in the mask count as synchronised too, since their earlier writes are
        // visible.
        const Mask partners = members | (membersOf(turn, lane) & ~warp.alive);
        block.machine.tell(&Observer::warpSynced, turn.moment(), partners);
        synced |= members;
      }
    });
    path->advance();
  }
}

std::vector<Path*> waitingLike(Warp& warp, const Instruction& model) {
  std::vector<Path*> group;
  for (Path& path : warp.paths) {
    if (path.state == Path::State::AtWarpWide && path.instruction().action == model.action &&
        path.instruction().form.mode == model.form.mode) {
      group.push_back(&path);
    }
  }
  return group;
}

Mask lanesOf(const std::vector<Path*>& group) {
  Mask lanes = 0;
  for (const Path* path : group) lanes |= path->lanes;
  return lanes;
}

}  // namespace

void releaseWarpWide(Block& block, Warp& warp) {
  for (const Path& leader : warp.paths) {
    if (leader.state != Path::State::AtWarpWide) continue;
    std::vector<Path*> group = waitingLike(warp, leader.instruction());
    for (Mask here = 0; std::exchange(here, lanesOf(group)) != lanesOf(group);) {
      std::erase_if(group, [&](const Path* path) {
        return (awaitedBy(Turn(block, warp, *path)) & ~here) != 0;
      });
    }
    runTogether(block, warp, group);
  }
}

bool breakWarpDeadlock(Block& block, Warp& warp) {
  const auto stuck = std::ranges::find(warp.paths, Path::State::AtWarpWide, &Path::state);
  if (stuck == warp.paths.end()) return false;
  const std::vector<Path*> group = waitingLike(warp, stuck->instruction());
  Mask awaited = 0;
  for (const Path* path : group) awaited |= awaitedBy(Turn(block, warp, *path));
  if (block.machine.observes()) {
    block.machine.tell(&Observer::lanesMissed, Turn(block, warp, *stuck).moment(), stuck->lanes,
                       awaited & ~lanesOf(group));
  }
  runTogether(block, warp, group);
  return true;
}

}  // namespace gpulab::sim
