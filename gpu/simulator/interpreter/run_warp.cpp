#include <utility>

#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/interpreter/inspector.h"

namespace gpulab::sim {
namespace {

constexpr qint64 stepsPerTurn = 20'000;
constexpr int maxIdlePolls = 16, fewLanes = 4;
// Polling is slow to simulate, so a wait that never ends must use up the steps sooner.
constexpr qint64 stepsPerWait = 1000;

// Removes the ready path that is furthest behind, merged with all others at the same instruction.
// This is where diverged lanes reconverge.
std::optional<Path> takeNext(Warp& warp) {
  const auto order = [](const Path& path) {
    return std::tuple(path.state != Path::State::Ready, -path.frame->depth, path.rank);
  };
  const auto first = std::ranges::min_element(warp.paths, {}, order);
  if (first == warp.paths.end() || first->state != Path::State::Ready) return {};
  Path next = std::move(*first);
  warp.paths.erase(first);
  std::erase_if(warp.paths, [&](const Path& path) {
    const bool joins =
        path.state == Path::State::Ready && path.frame == next.frame && path.at == next.at;
    if (joins) next.lanes |= path.lanes;
    return joins;
  });
  return next;
}

// Until the path reaches this rank it stays the furthest behind, and need not look at the others.
int horizonOf(const Warp& warp, const Path& running) {
  int horizon = std::numeric_limits<int>::max();
  for (const Path& path : warp.paths) {
    if (path.state == Path::State::Ready && path.frame->depth == running.frame->depth)
      horizon = std::min(horizon, path.rank);
  }
  return horizon;
}

// Executes the instruction, or returns false if it is control flow or a wait, which steer()
// handles.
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
    case Action::CopyBulk:
      copyBulk(turn);
      return true;
    case Action::Sample:
      sampleTexture(turn);
      return true;
    case Action::LocateTexel:
      locateTexel(turn);
      return true;
    case Action::QueryTexture:
      queryTexture(turn);
      return true;
    case Action::MultiplyMatrices:
      multiplyMatrices(turn);
      return true;
    case Action::RepeatLine:
    case Action::StartLine:
      startLine(turn);
      return true;
    case Action::Fence:
      if (turn.machine.observes()) turn.machine.tell(&Observer::fenced, turn.moment(), turn.lanes);
      return true;
    case Action::BarrierArrival:
      arriveAtBarrier(turn);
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

void notifyLanesStopped(const Turn& turn, StopReason why) {
  if (turn.machine.isReplay)
    turn.machine.tell(&Observer::lanesStopped, turn.moment(), turn.lanes, why, Inspector(turn));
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
      if (warp.idlePolls > maxIdlePolls) {
        path.state = Path::State::Spinning;
        turn.block.step += stepsPerWait;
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
      notifyLanesStopped(turn, StopReason::End);
      warp.alive &= ~turn.lanes;
      return releaseWarpWide(turn.block, warp);
    case Action::Trap:
      turn.halt(Cause::Aborted, {{key::text, "__trap()"}});
    case Action::Unsupported:
      turn.halt(
          Cause::UnknownInstruction,
          {{key::text, QString::fromStdString(turn.frame.function.texts[instruction.target])}});
    case Action::Barrier:
      notifyLanesStopped(turn, StopReason::Barrier);
      path.state = instruction.from[1] ? Path::State::AtNamedBarrier : Path::State::AtBarrier;
      break;
    default:
      path.state = Path::State::AtWarpWide;
      warp.paths.push_back(std::move(path));
      return releaseWarpWide(turn.block, warp);
  }
  warp.paths.push_back(std::move(path));
}

// The general path, which executes any instruction for any lanes and values. Returns false if the
// path has been put back in the warp's list, so that the caller must stop following it.
[[gnu::noinline]] bool runSlowPath(Block& block, Warp& warp, Path& path) {
  Turn turn(block, warp, path);
  const Instruction& instruction = turn.instruction;
  if (instruction.guard) {
    warp.returning &= ~path.lanes;
    turn.use(instruction.guard, Use::Branch);
    turn.lanes = turn.lanesWhere(instruction.guard) ^ (instruction.guardNegated ? path.lanes : 0);
    if (instruction.action == Action::Branch && block.machine.observes())
      block.machine.tell(&Observer::branched, turn.moment(), path.lanes, turn.lanes);
  }
  if (turn.lanes == 0 || perform(turn)) return true;
  if (turn.lanes != path.lanes) {
    Path& rest = warp.paths.emplace_back(path);
    rest.lanes &= ~turn.lanes;
    rest.advance();
  }
  path.lanes = turn.lanes;
  steer(turn, std::move(path));
  return false;
}

bool inputsAreDefined(const Step& step, const ActiveLanes& active) {
  Mask spoiled = 0;
  for (int i = step.results; i < step.count; ++i)
    spoiled |= active[step.operands[i]].unset | active[step.operands[i]].tainted;
  return (spoiled & active.lanes) == 0;
}

template <Instrumentation instrumentation>
bool takeShortcut(const Step& step, const ActiveLanes& active) {
  const Shortcut shortcut = step.shortcuts[active.areFew];
  if constexpr (instrumentation != Instrumentation::Full) return shortcut(step, active);
  if (!inputsAreDefined(step, active) || !shortcut(step, active)) return false;
  for (int i = 0; i < step.results; ++i) active[step.operands[i]].define(active.lanes);
  return true;
}

// Runs consecutive steps by their shortcuts, and leaves `step` at the last one. Returns false, with
// `step` at that step, if a shortcut declines.
template <Instrumentation instrumentation>
bool runStraight(const Step*& step, const ActiveLanes& active, qint64& count) {
  // Only observers need an exact count at every step; otherwise the whole run is added at once.
  constexpr bool countsEach = instrumentation != Instrumentation::Bounds;
  const Step* const last = step + step->straight - 1;
  if (!countsEach) count += last - step;
  for (; takeShortcut<instrumentation>(*step, active); ++step) {
    if (step == last) return true;
    if (countsEach) ++count;
  }
  if (!countsEach) count -= last - step;
  return false;
}

// Whether a uniform branch is taken. Returns nullopt if the lanes diverge or the general path is
// needed.
template <Instrumentation instrumentation>
std::optional<bool> uniformBranch(const Step& step, const ActiveLanes& active) {
  const Mask holds = active[step.operands[0]].low[0];
  const Mask taken = (step.negated ? ~holds : holds) & active.lanes;
  if ((taken != 0 && taken != active.lanes) || active.warp->idlePolls > maxIdlePolls) return {};
  if constexpr (instrumentation != Instrumentation::Bounds) {
    if (!inputsAreDefined(step, active)) return {};
    if (const Instruction& branch = *step.instruction; branch.guard) {
      const LineId line = branch.lineOr(active.callLine);
      active.warp->returning &= ~active.lanes;
      active.block->machine.tell(&Observer::branched, active.block->momentOf(*active.warp, line),
                                 active.lanes, taken);
    }
  }
  return taken != 0;
}

// The inner loop. It runs a path until its lanes part, wait or end, until they come to where others
// may be waiting for them, or until a branch after the step `end`.
template <Instrumentation instrumentation>
[[gnu::noinline]] void follow(Block& block, Warp& warp, Path path, qint64 end) {
  Frame& frame = *path.frame;
  ActiveLanes active;
  active.banks = {frame.registers.data(), block.machine.kernel->constants()};
  active.lanes = path.lanes;
  active.areFew = std::popcount(path.lanes) <= fewLanes;
  active.othersWait = path.lanes != warp.alive;
  active.block = &block;
  active.warp = &warp;
  active.stackBase = frame.stackBase;
  active.callLine = frame.callLine;
  active.vectors = block.machine.kernel->vectors();
  for (int lane = 0; lane < warpSize; ++lane)
    active.select[lane] = (path.lanes & laneBits[lane]) != 0 ? ~0U : 0;

  const int horizon = horizonOf(warp, path);
  const Step* const first = frame.routine.data();
  const Step* step = first + path.at;
  for (bool yields = false; !yields;) {
    const Step* const entered = step;
    ++block.step;
    if (step->straight == 0 || !runStraight<instrumentation>(step, active, block.step)) {
      const std::optional<bool> taken =
          step->jumps ? uniformBranch<instrumentation>(*step, active) : std::nullopt;
      if (taken == true) {
        path.rank = step->targetRank;
        step = first + step->target;
        yields = path.rank >= horizon || block.step > end;
        continue;
      }
      path.at = static_cast<int>(step - first);
      if (step != entered) path.rank = step[-1].nextRank;
      if (!taken && !runSlowPath(block, warp, path)) return;
    }
    path.rank = step->nextRank;
    ++step;
    yields = step->isTarget && path.rank >= horizon;
  }
  path.at = static_cast<int>(step - first);
  warp.paths.push_back(std::move(path));
}

auto followerFor(Instrumentation instrumentation) {
  switch (instrumentation) {
    case Instrumentation::Bounds:
      return &follow<Instrumentation::Bounds>;
    case Instrumentation::Observed:
      return &follow<Instrumentation::Observed>;
    case Instrumentation::Full:
      break;
  }
  return &follow<Instrumentation::Full>;
}

}  // namespace

void runWarp(Block& block, Warp& warp) {
  const qint64 end = block.step + stepsPerTurn;
  for (Path& path : warp.paths) {
    if (path.state == Path::State::Spinning) path.state = Path::State::Ready;
  }
  while (std::optional<Path> path = takeNext(warp)) {
    if (block.step > block.lastStep)
      Turn(block, warp, *path)
          .halt(Cause::StepLimit, {{key::limit, block.machine.endlessLoopSteps}});
    if (block.step > end) return warp.paths.push_back(std::move(*path));
    followerFor(block.machine.instrumentation)(block, warp, std::move(*path), end);
  }
}

}  // namespace gpulab::sim
