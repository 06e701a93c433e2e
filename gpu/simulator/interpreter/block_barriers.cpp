// __syncthreads, and the barriers that name how many threads they wait for.
#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/ptx/returns.h"

namespace gpulab::sim {
namespace {

bool returnedBefore(const Warp& warp, int lane, const Path& barrier) {
  if (!has(warp.returning, lane)) return false;
  const auto& [function, exit] = warp.returns[lane];
  int at = barrier.at;
  for (const Frame* frame = barrier.frame.get(); frame; frame = frame->caller.get()) {
    if (&frame->function == function) return returnsBefore(function->code, exit, at);
    at = frame->callAt;
  }
  return true;
}

// Among the exited threads, returns the first that bypassed the barrier, or else the first that
// returned before it. Optimised code cannot tell the two apart, so there all count as returned.
std::optional<ExitedThread> findExitedThread(const Block& block, const Path& barrier) {
  std::optional<ExitedThread> first;
  for (const Warp& warp : block.warps) {
    for (Mask gone = warp.present & ~warp.alive; gone != 0; gone &= gone - 1) {
      const int lane = firstLane(gone);
      const bool returned = !block.machine.kernel->isDebug() || returnedBefore(warp, lane, barrier);
      if (first && returned) continue;
      first = {Moment{&block.machine.launch, block.index, warp.index}.siteOf(lane), returned};
      if (!returned) return first;
    }
  }
  return first;
}

// Lets the chosen paths go on, with the result of their vote if they took one.
template <typename Chosen>
void release(Block& block, const Chosen& isChosen) {
  Word threads = 0;
  Word yesVotes = 0;
  const auto forEachChosen = [&](const auto& visit) {
    for (Warp& warp : block.warps) {
      for (Path& path : warp.paths) {
        if (isChosen(warp, path)) visit(Turn(block, warp, path), path);
      }
    }
  };
  forEachChosen([&](const Turn& turn, const Path& path) {
    threads += std::popcount(path.lanes);
    if (!turn.instruction.to[0]) return;
    turn.use(turn.instruction.from[0], Use::Branch);
    yesVotes += std::popcount(turn.lanesWhere(turn.instruction.from[0]));
  });
  forEachChosen([&](const Turn& turn, Path& path) {
    if (const Operand& to = turn.instruction.to[0]) {
      const auto mode = static_cast<VoteMode>(turn.instruction.form.mode);
      const Word result = mode == VoteMode::Count ? yesVotes
                          : mode == VoteMode::Any ? yesVotes > 0
                                                  : yesVotes == threads;
      forEachLane(path.lanes, [&](int lane) { turn.write(to, lane, result); });
    }
    path.advance();
  });
}

Word barrierNumber(const Turn& turn) {
  return turn.valueOf(turn.instruction.address, firstLane(turn.lanes)) & lowBits(32);
}

// The named barrier at which all of a warp waits, if any. A GPU counts such a warp as 32 threads,
// however many are alive.
std::optional<Word> namedBarrierOf(Block& block, Warp& warp) {
  const auto waits = [](const Path& path) { return path.state == Path::State::AtNamedBarrier; };
  if (warp.paths.empty() || !std::ranges::all_of(warp.paths, waits)) return {};
  return barrierNumber(Turn(block, warp, warp.paths.front()));
}

bool passNamedBarrier(Block& block, Word number, Word threads) {
  std::vector<Moment>& arrived = block.arrivals[number];
  std::vector<Moment> waited;
  Mask warps = 0;
  const auto isFull = [&] { return (waited.size() + arrived.size()) * warpSize >= threads; };
  for (Warp& warp : block.warps) {
    if (namedBarrierOf(block, warp) != number || (isFull() && warps != 0)) continue;
    waited.push_back(Turn(block, warp, warp.paths.front()).moment());
    warps |= maskOf(warp.index);
  }
  if (!isFull()) return false;
  if (block.machine.observes()) block.machine.tell(&Observer::warpsSynced, waited, arrived);
  arrived.clear();
  release(block, [&](const Warp& warp, const Path&) { return has(warps, warp.index); });
  return true;
}

}  // namespace

void arriveAtBarrier(const Turn& turn) {
  // Lanes that arrive apart still count as one warp.
  if (has(turn.lanes, firstLane(turn.warp.alive)))
    turn.block.arrivals[barrierNumber(turn)].push_back(turn.moment());
}

bool passNamedBarriers(Block& block) {
  bool passed = false;
  for (Warp& warp : block.warps) {
    const std::optional<Word> number = namedBarrierOf(block, warp);
    if (!number) continue;
    const Turn turn(block, warp, warp.paths.front());
    const Word threads = turn.valueOf(turn.instruction.from[1], firstLane(turn.lanes));
    passed |= passNamedBarrier(block, *number, threads & lowBits(32));
  }
  return passed;
}

bool passBarrier(Block& block) {
  const auto waiting =
      std::ranges::find(block.warps, false, [](const Warp& warp) { return warp.paths.empty(); });
  if (waiting == block.warps.end()) return false;
  if (block.machine.observes()) {
    std::vector<Waiter> waiters;
    for (Warp& warp : block.warps) {
      for (const Path& path : warp.paths) {
        waiters.push_back(
            {Turn(block, warp, path).moment(), path.lanes, path.frame->chainTo(path.at)});
      }
    }
    block.machine.tell(&Observer::barrierPassed, waiters,
                       findExitedThread(block, waiting->paths.front()));
  }
  release(block, [](const Warp&, const Path&) { return true; });
  return true;
}

}  // namespace gpulab::sim
