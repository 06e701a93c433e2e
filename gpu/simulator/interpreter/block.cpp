#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

Word along(const Dim3& size, Word axis) { return axis == 0 ? size.x : axis == 1 ? size.y : size.z; }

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

bool anyPathIs(Path::State state, const std::vector<Warp>& warps) {
  return std::ranges::any_of(warps, [&](const Warp& warp) {
    return std::ranges::find(warp.paths, state, &Path::state) != warp.paths.end();
  });
}

}  // namespace

Block::Block(Machine& owner, Worker& itsWorker)
    : machine(owner),
      worker(itsWorker),
      warps(warpsOf(owner.launch.block)),
      memory_(owner.kernel->memory()),
      sharedArrays_(owner.kernel->sharedArrays()) {
  for (const Array& array : sharedArrays_) shared_.emplace_back().grow(array.bytes);
}

void Block::start(qint64 which) {
  index = which;
  coordinates_ = coordinatesOf(which, machine.launch.grid);
  arrivals.clear();
  for (std::size_t i = 0; i < shared_.size(); ++i) {
    Storage& storage = shared_[i];
    // Cooperative groups expect the driver's reserved shared memory to start zeroed.
    const bool isZeroed = sharedArrays_[i].address == machine.kernel->reservedShared();
    isZeroed ? storage.forget(0, storage.size(), 0) : storage.forget(0, storage.size());
    if (isZeroed || !machine.tracksUndefined()) storage.define(0, storage.size());
  }
  step += 4 + machine.kernel->staticSharedBytes() / 1024 + machine.launch.sharedBytes / 1024;
  if (machine.observes()) machine.tell(&Observer::blockStarted, momentOf(warps.front(), 0));
  for (Warp& warp : warps) {
    warp.alive = warp.present;
    warp.returning = 0;
    warp.idlePolls = 0;
    warp.recentPolls = {};
    warp.copies.clear();
    warp.paths.clear();
    warp.paths.push_back(
        {std::make_shared<Frame>(*this, machine.kernel->function(), nullptr, 0, 0), warp.present});
    const Turn turn(*this, warp, warp.paths.front());
    prepareStack(turn, turn.frame);
  }
}

Block::Outcome Block::run(const std::function<bool()>& mustPause) {
  const auto unstick = [&](Warp& warp) { return breakWarpDeadlock(*this, warp); };
  // Give up only after two idle rounds, since in the first a warp may have set the flag that an
  // earlier warp is polling.
  for (int idleRounds = 0; idleRounds < 2;) {
    for (Warp& warp : warps) {
      if (warp.paths.empty()) continue;
      if (mustPause()) return Outcome::Paused;
      worker.checkIn(step);
      runWarp(*this, warp);
    }
    if (passNamedBarriers(*this) || anyPathIs(Path::State::Ready, warps)) {
      idleRounds = 0;
    } else if (anyPathIs(Path::State::Spinning, warps)) {
      ++idleRounds;
    } else if (!std::ranges::any_of(warps, unstick) && !passBarrier(*this)) {
      return Outcome::Ended;
    }
  }
  return Outcome::Waits;
}

Word Block::special(const Operand& operand, const Warp& warp, Mask lanes, int lane) const {
  const Word axis = operand.value;
  switch (static_cast<Special>(operand.index)) {
    case Special::ThreadIndex:
      return warp.threadIndex[axis][lane];
    case Special::Lane:
      return lane;
    case Special::LaneMaskEq:
      return maskOf(lane);
    case Special::LanesBelow:
      return lowBits(lane);
    case Special::LanesUpTo:
      return lowBits(lane + 1);
    case Special::LanesAbove:
      return ~lowBits(lane + 1);
    case Special::LanesFrom:
      return ~lowBits(lane);
    case Special::BlockSize:
      return along(machine.launch.block, axis);
    case Special::BlockIndex:
      return along(coordinates_, axis);
    case Special::GridSize:
      return along(machine.launch.grid, axis);
    case Special::Warp:
      return warp.index;
    case Special::DynamicSharedBytes:
      return machine.launch.sharedBytes;
    case Special::Clock:
      return step;
    case Special::Unit:
      return index % limits::units;
    case Special::ReservedShared:
      return machine.kernel->reservedShared();
    case Special::GridBarrierHigh:
      return machine.launch.gridBarrier >> 32;
    case Special::GridBarrierLow:
      return machine.launch.gridBarrier & lowBits(32);
    case Special::ActiveLanes:
      return lanes;
  }
  return 0;
}

Place Block::locateLocal(Word address, Warp& warp, int lane) const {
  using namespace addresses;
  std::vector<Array>& arrays = machine.kernel->localArrays();
  const Word slot = address >> localShift & (localSlots - 1);
  const Word start = address >> globalShift & lowBits(stackBits);
  const auto offset = static_cast<std::int64_t>(address - ofLocal(slot, start));
  if (slot >= arrays.size()) return {};
  const Word inFrames = offset < 0 ? 0 : start + offset;
  return {&arrays[slot], offset, &warp.stack, static_cast<std::int64_t>(inStack(lane, inFrames))};
}

}  // namespace gpulab::sim
