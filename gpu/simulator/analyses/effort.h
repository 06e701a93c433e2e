// Measures what an exercise can limit beyond the usual counters: the longest thread's steps, and
// atomic traffic.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "gpu/simulator/analyses/traffic.h"

namespace gpulab::sim {

// A thread's steps are its memory accesses and branches, since every loop has some, whether it is
// unrolled or not.
class Effort final : public Observer {
 public:
  // The steps of each launch's longest thread, summed over all launches.
  qint64 steps() const { return earlierLaunches_ + longest_; }
  qint64 atomicSectors() const { return atomicSectors_; }

  void launchStarted(const Moment&) override { earlierLaunches_ += std::exchange(longest_, 0); }
  void blockStarted(const Moment& moment) override {
    blocks_[moment.block].assign(moment.launch->block.volume(), 0);
  }
  void blockEnded(qint64 block) override { blocks_.erase(block); }
  void branched(const Moment& moment, Mask lanes, Mask) override { step(moment, lanes); }
  void accessed(const Moment& moment, const Access& access) override {
    if (!access.isRequest) return;
    step(moment, access.lanes);
    if (access.kind == Access::Kind::Atomic && access.global != 0)
      atomicSectors_ += sectorsOf(access, access.global).actual;
  }

 private:
  void step(const Moment& moment, Mask lanes) {
    std::vector<qint64>& threads = blocks_.at(moment.block);
    forEachLane(lanes,
                [&](int lane) { longest_ = std::max(longest_, ++threads[moment.threadOf(lane)]); });
  }

  std::map<qint64, std::vector<qint64>> blocks_;
  qint64 earlierLaunches_ = 0, longest_ = 0, atomicSectors_ = 0;
};

}  // namespace gpulab::sim
