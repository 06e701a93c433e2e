// A block of threads with its shared memory. It can be paused and resumed, and is used again for
// the next block of the same launch.
#pragma once

#include "gpu/simulator/interpreter/machine.h"
#include "gpu/simulator/interpreter/warp.h"
#include "gpu/simulator/interpreter/worker.h"

namespace gpulab::sim {

class Block {
 public:
  enum class Outcome {
    Ended,
    Waits,  // Every thread that could run keeps reading a value that does not change.
    Paused,
  };

  Block(Machine& owner, Worker& itsWorker);
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  ~Block() = default;

  // Set `step` before calling either of these. Both may throw Halt or Stopped.
  void start(qint64 which);
  Outcome run(const std::function<bool()>& mustPause);

  Moment momentOf(const Warp& warp, LineId line) const {
    return {&machine.launch, index, warp.index, line, step};
  }
  // The value of an operand such as %tid.x, for one of these active lanes.
  Word special(const Operand& operand, const Warp& warp, Mask lanes, int lane) const;

  Place locate(Word address, Warp& warp, int lane) {
    if (addresses::isLocal(address)) return locateLocal(address, warp, lane);
    if (addresses::isShared(address)) return locateShared(address - addresses::sharedWindow);
    return memory_.locate(address);
  }

  // An address belongs to the array that starts nearest to it.
  Place locateShared(Word address) {
    constexpr Word halfSlot = Word{1} << (addresses::sharedShift - 1);
    const Word slot = (((address + halfSlot) & lowBits(32)) >> addresses::sharedShift) - 1;
    if (slot >= sharedArrays_.size()) return {};
    Array& array = sharedArrays_[slot];
    const auto offset = static_cast<std::int64_t>(address - array.address);
    return {&array, offset, &shared_[slot], offset};
  }

  Machine& machine;
  Worker& worker;
  qint64 index = 0;
  qint64 step = 0;      // The machine's count of steps, carried on while this block runs.
  qint64 lastStep = 0;  // Past this step, the block is taken to be in an endless loop.
  qint64 liveRegisters = 0;
  // For each barrier, the warps that came to it with `bar.arrive` and went on.
  std::map<Word, std::vector<Moment>> arrivals;
  // Reused by the fast paths to report loads, since initialising a new Access each time is slow.
  Access latestLoad{Access::Kind::Load, Ordering::Plain, 0};
  // Register files of finished calls, kept for reuse: allocating them would cost more than a short
  // kernel does.
  std::unordered_map<const Function*, std::vector<std::vector<Register>>> spareRegisters;
  std::vector<Warp> warps;

 private:
  Place locateLocal(Word address, Warp& warp, int lane) const;

  GlobalMemory& memory_;
  std::span<Array> sharedArrays_;
  std::vector<Storage> shared_;
  Dim3 coordinates_;
};

}  // namespace gpulab::sim
