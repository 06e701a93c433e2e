// Finds divergence at barriers: threads that miss a __syncthreads, and lanes that are missing from
// a warp-wide operation or from its mask.
#pragma once

#include "gpu/simulator/analyses/findings.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

class Barriers final : public Observer {
 public:
  explicit Barriers(Findings& findings) : findings_(findings) {}

  void barrierPassed(std::span<const Waiter> waiters,
                     const std::optional<ExitedThread>& exitedThread) override {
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
    if (!exitedThread) return;
    // Once is enough for a return: the same threads are missing at every later barrier.
    const Cause cause = exitedThread->returned ? Cause::EarlyExit : Cause::BarrierSkipped;
    if (findings_.isNew(cause, exitedThread->returned ? 0 : first.moment.line))
      findings_.add({cause, {}, siteOf(first), exitedThread->site});
  }

  void maskOmitted(const Moment& moment, int lane, Mask mask) override {
    if (findings_.isNew(Cause::LaneOutsideMask, moment.line)) {
      findings_.add({Cause::LaneOutsideMask,
                     {{key::lane, lane}, {key::mask, QString("0x%1").arg(mask, 8, 16, QChar('0'))}},
                     moment.siteOf(lane)});
    }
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
