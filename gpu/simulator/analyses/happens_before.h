// The happens-before relation of the race detector: which earlier accesses a thread is certain to
// come after on any GPU, given barriers, __syncwarp, fences and flags.
#pragma once

#include <unordered_map>

#include "gpu/simulator/limits.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// One instance serves one block. Steps count from the start of the launch. A thread's number is its
// block's position in starting order times `perBlock`, plus its index in the block.
class HappensBefore {
 public:
  using Step = std::uint32_t;
  // For each flag's address, the step up to which its writers have released their accesses.
  using Flags = std::unordered_map<Word, Step>;
  static constexpr std::uint32_t perBlock = limits::blockThreads;

  HappensBefore(std::uint32_t ordinal, int threads, Step start)
      : ordinal_(ordinal),
        barrier_(start),
        horizons_(std::size_t{warpSize} * blocksToCover(threads, warpSize)),
        fences_(horizons_.size()) {}

  std::uint32_t numberOf(int thread) const { return ordinal_ * perBlock + thread; }

  // Whether the access by thread number `earlier` at `step` happens before what `thread` does now.
  // Another block's shared memory is separate memory, so it never conflicts.
  bool ordered(std::uint32_t earlier, Step step, int thread, bool inShared) const {
    if (step <= horizons_[thread]) return true;
    if (earlier / perBlock != ordinal_) return inShared;
    const int other = static_cast<int>(earlier % perBlock);
    if (step <= barrier_ || other == thread) return true;
    if (!warpsKnown_.empty() && step <= warpsKnown_[thread / warpSize][other / warpSize])
      return true;
    return !lanesKnown_.empty() && other / warpSize == thread / warpSize &&
           step <= lanesKnown_[thread][other % warpSize];
  }

  void passBarrier(Step step) {
    barrier_ = step;
    if (!usesFlags_) return;
    std::ranges::fill(horizons_, std::ranges::max(horizons_));
    if (std::ranges::max(fences_) != 0) std::ranges::fill(fences_, step);
  }

  // For __syncwarp: merges the vector clocks of these lanes.
  void syncLanes(int warp, Mask lanes, Step step) {
    lanesKnown_.resize(horizons_.size());
    const int first = warp * warpSize;
    Clock known{};
    Step horizon = 0;
    forEachLane(lanes, [&](int lane) {
      learn(known, lanesKnown_[first + lane]);
      known[lane] = step;
      horizon = std::max(horizon, horizons_[first + lane]);
    });
    forEachLane(lanes, [&](int lane) {
      lanesKnown_[first + lane] = known;
      horizons_[first + lane] = horizon;
    });
  }

  // For a named barrier: merges the clock of warp `other`, which arrived at step `arrival`, into
  // the waiter's.
  void syncWarps(int waiter, int other, Step arrival) {
    warpsKnown_.resize(horizons_.size() / warpSize);
    Clock& known = warpsKnown_[waiter];
    learn(known, warpsKnown_[other]);
    known[other] = std::max(known[other], arrival);
    const Step horizon = std::ranges::max(horizonsOf(other));
    for (Step& waiterHorizon : horizonsOf(waiter)) waiterHorizon = std::max(waiterHorizon, horizon);
  }

  // A fence followed by a write to a flag is a release. A thread that reads the flag is taken to
  // come after every thread's accesses before the fence. That can miss a race, but never reports a
  // false one.
  void fence(int thread, Step step) {
    usesFlags_ = true;
    fences_[thread] = step;
  }
  bool hasFenced(int thread) const { return fences_[thread] != 0; }

  // The step up to which this thread's write to a flag releases accesses. The write itself is
  // stamped with this step, so that it too happens before whoever reads the flag.
  Step releasedAt(int thread) const { return std::max(fences_[thread], barrier_ + 1); }

  void publish(int thread, Word flag, Flags& flags) const {
    if (!hasFenced(thread)) return;
    Step& step = flags[flag];
    step = std::max({step, releasedAt(thread), horizons_[thread]});
  }

  void acquire(int thread, Word flag, const Flags& flags) {
    const auto found = flags.find(flag);
    if (found == flags.end()) return;
    usesFlags_ = true;
    horizons_[thread] = std::max(horizons_[thread], found->second);
  }

 private:
  // A vector clock: the latest known step of each lane of a warp, or of each warp of the block.
  using Clock = std::array<Step, warpSize>;

  static void learn(Clock& known, const Clock& more) {
    std::ranges::transform(known, more, known.begin(), std::ranges::max);
  }
  std::span<Step> horizonsOf(std::size_t warp) {
    return std::span(horizons_).subspan(warp * warpSize, warpSize);
  }

  std::uint32_t ordinal_;
  Step barrier_;
  bool usesFlags_ = false;
  std::vector<Step> horizons_, fences_;
  std::vector<Clock> lanesKnown_, warpsKnown_;  // Empty until they are first needed.
};

}  // namespace gpulab::sim
