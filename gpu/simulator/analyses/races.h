#pragma once

#include "gpu/simulator/analyses/findings.h"
#include "gpu/simulator/analyses/happens_before.h"

namespace gpulab::sim {

// Two accesses to one cell, one of them a write, that nothing puts in order. The order in which
// the simulator happened to run them, and so the answer, plays no part.
class Races final : public Observer {
 public:
  explicit Races(Findings& findings) : findings_(findings) {}

  void launchStarted(const Moment& moment) override { order_.startLaunch(moment.step); }
  void freed(const Array& array) override { histories_.erase(&array); }
  void blockStarted(const Moment& moment) override;
  void accessed(const Moment& moment, const Access& access) override;
  void fenced(const Moment& moment, Mask lanes) override;
  void warpSynced(const Moment& moment, Mask lanes) override { order_.syncWarp(moment, lanes); }
  void barrierPassed(std::span<const Waiter> waiters, const std::optional<Leaver>&) override;

  // Between launches, so that steps can be counted from zero again.
  void forget() {
    order_ = {};
    histories_.clear();
  }

 private:
  struct Stamp {
    std::uint32_t thread = 0, step = 0;
    std::uint32_t line : 30 = 0;
    std::uint32_t isFlag : 1 = 0;  // Meant to meet others: atomic, or a volatile flag.
    std::uint32_t agreed : 1 = 0;  // Other threads wrote the same value.
  };
  // Two that are not ordered are enough to catch a later write.
  using Stamps = std::array<Stamp, 2>;

  // For each cell of four bytes, or of one once the array is accessed in smaller pieces.
  struct History {
    int cellShift = 2;
    std::vector<Stamp> writes;
    std::vector<Stamps> reads, atomics;
  };

  // One lane's part of an access.
  struct Touch {
    const Moment& moment;
    const Access& access;
    int lane;
    Stamp stamp;
  };

  enum class Reach { Warp, Block, Grid };
  struct Reported {
    Finding finding{Cause::ReadAfterWrite};
    Reach reach = Reach::Warp;
    bool bothWrite = false;
  };

  History& historyFor(const Array& array, const Access& access);
  bool ordered(const Stamp& earlier, const Touch& touch) const;
  void check(const Stamp& earlier, const Touch& touch, Cause cause);
  void report(const Stamp& earlier, const Touch& touch, Cause cause);
  void keep(Stamps& kept, const Touch& touch) const;
  void read(History& history, std::size_t cell, const Touch& touch);
  void write(History& history, std::size_t cell, const Touch& touch);
  void update(History& history, std::size_t cell, const Touch& touch);

  Findings& findings_;
  HappensBefore order_;
  std::unordered_map<const Array*, History> histories_;
  std::map<std::pair<int, int>, Reported> reported_;  // By the two lines.
  std::map<std::pair<int, int>, Mask> writers_;       // By warp and line, since the last barrier.
};

}  // namespace gpulab::sim
