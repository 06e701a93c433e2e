#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/ptx/returns.h"

namespace gpulab::sim {
namespace {

std::vector<Warp> warpsOf(const Dim3& block) {
  std::vector<Warp> warps(blocksToCover(static_cast<int>(block.volume()), warpSize));
  for (int thread = 0; thread < block.volume(); ++thread) {
    Warp& warp = warps[thread / warpSize];
    const int lane = thread % warpSize;
    const Dim3 index = coordinatesOf(thread, block);
    warp.index = thread / warpSize;
    warp.present |= maskOf(lane);
    warp.threadIndex[0][lane] = index.x;
    warp.threadIndex[1][lane] = index.y;
    warp.threadIndex[2][lane] = index.z;
  }
  return warps;
}

void start(Machine& machine, Warp& warp) {
  warp.alive = warp.present;
  warp.returning = 0;
  warp.copies.clear();
  warp.paths = {
      {std::make_shared<Frame>(machine, machine.kernel->function(), nullptr, 0, 0), warp.present}};
  const Turn turn(machine, warp, warp.paths.front());
  prepareStack(turn, turn.frame);
}

bool canRun(const Warp& warp) {
  return std::ranges::any_of(warp.paths,
                             [](const Path& path) { return path.state <= Path::State::Spinning; });
}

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

// Of the threads that have ended, the first that went round the barrier, or else the first of all.
// The optimiser gives both kinds the same code, so there each has the benefit of the doubt.
std::optional<Leaver> findLeaver(const Machine& machine, const std::vector<Warp>& warps,
                                 const Path& barrier) {
  std::optional<Leaver> first;
  for (const Warp& warp : warps) {
    for (Mask gone = warp.present & ~warp.alive; gone != 0; gone &= gone - 1) {
      const int lane = firstLane(gone);
      const bool returned = !machine.kernel->isDebug() || returnedBefore(warp, lane, barrier);
      if (first && returned) continue;
      first = {Moment{&machine.launch, machine.block, warp.index}.siteOf(lane), returned};
      if (!returned) return first;
    }
  }
  return first;
}

// Every thread that has not ended is at a barrier now. Returns false if there is none.
bool passBarrier(Machine& machine, std::vector<Warp>& warps) {
  const auto waiting =
      std::ranges::find(warps, false, [](const Warp& warp) { return warp.paths.empty(); });
  if (waiting == warps.end()) return false;
  std::vector<Waiter> waiters;
  Word threads = 0;
  Word yesVotes = 0;
  for (Warp& warp : warps) {
    for (const Path& path : warp.paths) {
      const Turn turn(machine, warp, path);
      waiters.push_back({turn.moment(), path.lanes, path.frame->chain * 1'000'003 + path.at});
      turn.use(turn.instruction.from[0], Use::Branch);
      threads += std::popcount(path.lanes);
      yesVotes += std::popcount(turn.lanesWhere(turn.instruction.from[0]));
    }
  }
  machine.tell(&Observer::barrierPassed, waiters,
               findLeaver(machine, warps, waiting->paths.front()));

  for (Warp& warp : warps) {
    for (Path& path : warp.paths) {
      const Turn turn(machine, warp, path);
      const auto mode = static_cast<VoteMode>(turn.instruction.form.mode);
      const Word result = mode == VoteMode::Count ? yesVotes
                          : mode == VoteMode::Any ? yesVotes > 0
                                                  : yesVotes == threads;
      forEachLane(path.lanes, [&](int lane) { turn.write(turn.instruction.to[0], lane, result); });
      path.advance();
    }
  }
  return true;
}

void runBlock(Machine& machine, std::vector<Warp>& warps) {
  machine.kernel->forgetSharedMemory();
  machine.steps +=
      4 + machine.kernel->staticSharedBytes() / 1024 + machine.launch.sharedBytes / 1024;
  machine.tell(&Observer::blockStarted,
               Moment{&machine.launch, machine.block, 0, 0, machine.steps});
  for (Warp& warp : warps) start(machine, warp);
  const auto unstick = [&](Warp& warp) { return breakWarpDeadlock(machine, warp); };
  do {
    for (Warp& warp : warps) {
      throwIfStopped(machine.stop());
      runWarp(machine, warp);
    }
  } while (std::ranges::any_of(warps, canRun) || std::ranges::any_of(warps, unstick) ||
           passBarrier(machine, warps));
}

}  // namespace

void runGrid(Machine& machine) {
  std::vector<Warp> warps = warpsOf(machine.launch.block);
  machine.tell(&Observer::launchStarted, Moment{&machine.launch, 0, 0, 0, ++machine.steps});
  for (machine.block = 0; machine.block < machine.launch.grid.volume(); ++machine.block)
    runBlock(machine, warps);
  machine.tell(&Observer::launchEnded);
}

}  // namespace gpulab::sim
