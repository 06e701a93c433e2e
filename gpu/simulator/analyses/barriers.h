#pragma once

#include "gpu/simulator/analyses/findings.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Threads that do not all arrive where they must wait for each other.
class Barriers final : public Observer {
 public:
  explicit Barriers(Findings& findings) : findings_(findings) {}

  void barrierPassed(std::span<const Waiter> waiters, const std::optional<Site>& leaver) override {
    const auto siteOf = [](const Waiter& waiter) {
      return waiter.moment.siteOf(firstLane(waiter.lanes));
    };
    const Waiter& first = waiters.front();
    for (const Waiter& other : waiters) {
      if (other.barrier != first.barrier &&
          findings_.isNew(Cause::DifferentBarriers, first.moment.line, other.moment.line)) {
        findings_.add({Cause::DifferentBarriers, {}, siteOf(first), siteOf(other)});
      }
    }
    // Once is enough: the same threads are missing at every later barrier.
    if (leaver && findings_.isNew(Cause::EarlyExit, 0))
      findings_.add({Cause::EarlyExit, {}, siteOf(first), leaver});
  }

  void lanesMissed(const Moment& moment, Mask waiting, Mask missing) override {
    if (findings_.isNew(Cause::LanesMissing, moment.line)) {
      findings_.add({Cause::LanesMissing,
                     {},
                     moment.siteOf(firstLane(waiting)),
                     moment.siteOf(firstLane(missing))});
    }
  }

 private:
  Findings& findings_;
};

}  // namespace gpulab::sim
