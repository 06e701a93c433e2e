#pragma once

#include <unordered_map>

#include "gpu/simulator/limits.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Which earlier accesses a thread of the running block is sure to come after, on any GPU.
// Threads are numbered through the grid, with room for the largest block.
class HappensBefore {
 public:
  using Step = std::uint32_t;
  static constexpr std::uint32_t perBlock = limits::blockThreads;

  void startLaunch(Step step) {
    launchStart_ = step;
    published_.clear();
  }

  void startBlock(const Moment& moment) {
    block_ = moment.block;
    threads_ = static_cast<int>(moment.launch->block.volume());
    barrier_ = moment.step;
    std::fill_n(horizons_.begin(), threads_, launchStart_);
    std::fill_n(fences_.begin(), threads_, 0);
  }

  // An earlier block's shared memory is another memory altogether.
  bool ordered(std::uint32_t earlier, Step step, int thread, bool inShared) const {
    if (step <= horizons_[thread]) return true;
    if (earlier / perBlock != block_) return inShared;
    const int other = static_cast<int>(earlier % perBlock);
    return step <= barrier_ || other == thread ||
           (other / warpSize == thread / warpSize && step <= warpSyncs_[thread][other % warpSize]);
  }

  void passBarrier(Step step) {
    barrier_ = step;
    const auto horizons = std::span(horizons_).first(threads_);
    const auto fences = std::span(fences_).first(threads_);
    std::ranges::fill(horizons, std::ranges::max(horizons));
    if (std::ranges::max(fences) != 0) std::ranges::fill(fences, step);
  }

  // Each lane learns all that any of them knew.
  void syncWarp(const Moment& moment, Mask lanes) {
    std::array<Step, warpSize> known{};
    Step horizon = 0;
    forEachLane(lanes, [&](int lane) {
      std::ranges::transform(known, warpSyncs_[moment.threadOf(lane)], known.begin(),
                             std::ranges::max);
      known[lane] = moment.step;
      if (moment.threadOf(lane) < threads_)
        horizon = std::max(horizon, horizons_[moment.threadOf(lane)]);
    });
    forEachLane(lanes, [&](int lane) {
      warpSyncs_[moment.threadOf(lane)] = known;
      horizons_[moment.threadOf(lane)] = horizon;
    });
  }

  // A fence and then a flag hand data over. Whoever reads that flag is taken to come after
  // everything before the fence: too generous, but it never accuses a correct kernel.
  void fence(int thread, Step step) { fences_[thread] = step; }
  bool hasFenced(int thread) const { return fences_[thread] != 0; }

  // The write that raises a flag comes before whoever reads it, as the data does.
  Step releasedAt(int thread) const { return std::max(fences_[thread], barrier_ + 1); }

  void publish(int thread, Word flag) {
    if (!hasFenced(thread)) return;
    Step& step = published_[flag];
    step = std::max({step, releasedAt(thread), horizons_[thread]});
  }

  void acquire(int thread, Word flag) {
    if (const auto found = published_.find(flag); found != published_.end())
      horizons_[thread] = std::max(horizons_[thread], found->second);
  }

 private:
  std::uint32_t block_ = 0;
  int threads_ = 0;
  Step launchStart_ = 0, barrier_ = 0;
  std::array<Step, perBlock> horizons_{}, fences_{};
  std::vector<std::array<Step, warpSize>> warpSyncs_{perBlock};
  std::unordered_map<Word, Step> published_;
};

}  // namespace gpulab::sim
