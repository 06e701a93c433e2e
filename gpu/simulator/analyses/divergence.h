// Counts warps, and each line's conditional branches, divergent branches and barriers.
#pragma once

#include "gpu/simulator/analyses/tally.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

class Divergence final : public Observer {
 public:
  explicit Divergence(Tally& tally) : tally_(tally) {}

  void blockStarted(const Moment& moment) override {
    tally_.at(0)[Count::Warps] += (moment.launch->block.volume() + warpSize - 1) / warpSize;
  }

  void branched(const Moment& moment, Mask lanes, Mask taken) override {
    Counters& counters = tally_.at(moment.line);
    ++counters[Count::Branches];
    if (taken != 0 && taken != lanes) ++counters[Count::DivergentBranches];
  }

  void barrierPassed(std::span<const Waiter> waiters, const std::optional<ExitedThread>&) override {
    for (const Waiter& waiter : waiters) ++tally_.at(waiter.moment.line)[Count::Barriers];
  }

 private:
  Tally& tally_;
};

}  // namespace gpulab::sim
