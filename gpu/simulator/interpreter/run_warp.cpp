#include <utility>

#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

constexpr qint64 stepsPerTurn = 20'000;
constexpr int patientPolls = 16;

// Takes out the path that is furthest behind, joined by all others that are at the same place.
std::optional<Path> takeNext(Warp& warp) {
  const auto order = [](const Path& path) {
    return std::tuple(path.state != Path::State::Ready, -path.frame->depth, path.rank);
  };
  const auto first = std::ranges::min_element(warp.paths, {}, order);
  if (first == warp.paths.end() || first->state != Path::State::Ready) return {};
  Path next = *first;
  std::erase_if(warp.paths, [&](const Path& path) {
    const bool joins =
        path.state == Path::State::Ready && path.frame == next.frame && path.at == next.at;
    if (joins) next.lanes |= path.lanes;
    return joins;
  });
  return next;
}

// Returns false for an action that changes where the lanes go.
bool perform(const Turn& turn) {
  switch (turn.instruction.action) {
    case Action::Compute:
      compute(turn);
      return true;
    case Action::Load:
      load(turn);
      return true;
    case Action::Store:
      store(turn);
      return true;
    case Action::Atomic:
      atomic(turn);
      return true;
    case Action::CopyAsync:
      startCopy(turn);
      return true;
    case Action::CommitCopies:
      forEachLane(turn.lanes, [&](int lane) { ++turn.warp.committedGroups[lane]; });
      return true;
    case Action::AwaitCopies:
      awaitCopies(turn, turn.instruction.offset);
      return true;
    case Action::Fence:
      turn.machine.tell(&Observer::fenced, turn.moment(), turn.lanes);
      return true;
    default:
      return false;
  }
}

void noteReturn(const Turn& turn, int at) {
  Warp& warp = turn.warp;
  forEachLane(turn.lanes & ~warp.returning,
              [&](int lane) { warp.returns[lane] = {&turn.frame.function, at}; });
  warp.returning |= turn.lanes;
}

// Puts the lanes back among the warp's paths, wherever the instruction sends them.
void steer(const Turn& turn, Path path) {
  const Instruction& instruction = turn.instruction;
  Warp& warp = turn.warp;
  switch (instruction.action) {
    case Action::Branch:
      if (instruction.isReturnStatement) noteReturn(turn, path.at);
      path.at = static_cast<int>(instruction.target);
      path.rank = instruction.targetRank;
      if (warp.idlePolls > patientPolls) {
        path.state = Path::State::Spinning;
        warp.idlePolls = 0;
      }
      break;
    case Action::Call:
      warp.returning &= ~turn.lanes;
      return call(turn, path);
    case Action::Return:
    case Action::Exit:
      if (instruction.action == Action::Exit) noteReturn(turn, path.at);
      if (instruction.action == Action::Return && turn.frame.caller) {
        returnToCaller(turn, path);
        break;
      }
      warp.alive &= ~turn.lanes;
      return releaseWarpWide(turn.machine, warp);
    case Action::Trap:
      turn.halt(Cause::Aborted, {{"text", "__trap()"}});
    case Action::Unsupported:
      turn.halt(Cause::UnknownInstruction,
                {{"text", QString::fromStdString(turn.frame.function.texts[instruction.target])}});
    case Action::Barrier:
      path.state = Path::State::AtBarrier;
      break;
    default:
      path.state = Path::State::AtWarpWide;
      warp.paths.push_back(std::move(path));
      return releaseWarpWide(turn.machine, warp);
  }
  warp.paths.push_back(std::move(path));
}

// Runs a path until it branches, waits, ends, or comes to where others may be waiting for it.
void follow(Machine& machine, Warp& warp, Path path) {
  for (;;) {
    ++machine.steps;
    Turn turn(machine, warp, path);
    const Instruction& instruction = turn.instruction;
    if (instruction.guard) {
      warp.returning &= ~path.lanes;
      turn.use(instruction.guard, Use::Branch);
      turn.lanes = turn.lanesWhere(instruction.guard) ^ (instruction.guardNegated ? path.lanes : 0);
      if (instruction.action == Action::Branch)
        machine.tell(&Observer::branched, turn.moment(), path.lanes, turn.lanes);
    }

    if (turn.lanes != 0 && !perform(turn)) {
      if (turn.lanes != path.lanes) {
        Path& rest = warp.paths.emplace_back(path);
        rest.lanes &= ~turn.lanes;
        rest.advance();
      }
      path.lanes = turn.lanes;
      return steer(turn, std::move(path));
    }
    path.advance();
    if (path.instruction().isTarget && !warp.paths.empty())
      return warp.paths.push_back(std::move(path));
  }
}

}  // namespace

void runWarp(Machine& machine, Warp& warp) {
  const qint64 end = machine.steps + stepsPerTurn;
  for (Path& path : warp.paths) {
    if (path.state == Path::State::Spinning) path.state = Path::State::Ready;
  }
  while (std::optional<Path> path = takeNext(warp)) {
    if (machine.isOutOfSteps())
      Turn(machine, warp, *path).halt(Cause::StepLimit, {{"limit", machine.allowance()}});
    if (machine.steps > end) return warp.paths.push_back(std::move(*path));
    follow(machine, warp, std::move(*path));
  }
}

}  // namespace gpulab::sim
