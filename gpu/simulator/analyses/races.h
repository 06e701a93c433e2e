// The data race detector: finds two accesses to one cell, at least one a write, that no
// synchronisation orders. It finds them whatever order the simulator happened to run them in.
#pragma once

#include "gpu/simulator/analyses/findings.h"
#include "gpu/simulator/analyses/happens_before.h"

namespace gpulab::sim {

class Races final : public Observer {
 public:
  explicit Races(Findings& findings) : findings_(findings) {}

  void launchStarted(const Moment& moment) override { launchStart_ = moment.step; }
  void blockStarted(const Moment& moment) override;
  void blockResumed(qint64 block) override { running_ = &resident_.at(block); }
  void blockEnded(qint64 block) override { resident_.erase(block); }
  void accessed(const Moment& moment, const Access& access) override;
  void fenced(const Moment& moment, Mask lanes) override;
  void warpSynced(const Moment& moment, Mask lanes) override;
  void warpsSynced(std::span<const Moment> waited, std::span<const Moment> arrived) override;
  void barrierPassed(std::span<const Waiter> waiters, const std::optional<ExitedThread>&) override;

  // Call it after each launch, however that ended. Nothing races with a launch that is over.
  void forget();
  std::size_t bytesKept() const { return bytesKept_; }

 private:
  struct Stamp {
    std::uint32_t thread = 0, step = 0;
    std::uint32_t line : 30 = 0;
    std::uint32_t isFlag : 1 = 0;  // An atomic or a volatile flag; two such never race.
    std::uint32_t agreed : 1 = 0;  // Other threads wrote the same value.
  };
  // A cell keeps two unordered readers, so that a later write by one still races with the other.
  using Stamps = std::array<Stamp, 2>;

  // The latest accesses to each cell of one page of memory. A cell has four bytes, or one once the
  // page is accessed in smaller pieces.
  struct ShadowPage {
    static constexpr std::int64_t pageBytes = 512;

    int cellShift = 2;
    std::vector<Stamp> writes;
    std::vector<Stamps> reads, atomics;
  };

  using Page = std::pair<const Storage*, std::int64_t>;
  struct PageHash {
    std::size_t operator()(const Page& page) const {
      return std::hash<const Storage*>()(page.first) * 31 + page.second;
    }
  };

  // A deferred check of a warp's read from a shared array that has not been written since the last
  // barrier. It can race only with a write before the next barrier, which most kernels never make,
  // so it is checked only if such a write comes.
  struct DeferredRead {
    Moment moment;
    Place first;
    Mask lanes;
    int bytes;
    std::array<std::uint32_t, warpSize> offsets;
  };

  struct ResidentBlock {
    HappensBefore order;
    // The lanes that have stored since the last barrier, by warp and line.
    std::map<std::pair<int, int>, Mask> writers{};
    std::vector<const Storage*> changed{};  // The shared arrays written since the last barrier.
    std::vector<DeferredRead> putOff{};
  };

  // One lane's part of an access.
  struct LaneAccess {
    const Moment& moment;
    const Access& access;
    int lane;
    Stamp stamp;
  };

  enum class RaceScope { Warp, Block, Grid };
  struct Reported {
    Finding finding{Cause::ReadAfterWrite};
    RaceScope reach = RaceScope::Warp;
    int line = 0;  // The one of the two on which the finding stands.
    bool bothWrite = false;
  };

  HappensBefore::Step stepOf(const Moment& moment) const;
  ShadowPage& historyFor(const Page& page, const Access& access);
  Stamp stampOf(const Moment& moment, const Access& access, int lane);
  bool putOff(const Moment& moment, const Access& access);
  // Checks the deferred reads of one array, or of all arrays if `storage` is null.
  void checkDeferredReads(const Storage* storage = nullptr);
  void examine(const Moment& moment, const Access& access);
  bool ordered(const Stamp& earlier, const LaneAccess& touch) const;
  void check(const Stamp& earlier, const LaneAccess& touch, Cause cause);
  void report(const Stamp& earlier, const LaneAccess& touch, Cause cause);
  void keep(Stamps& kept, const LaneAccess& touch) const;
  void read(ShadowPage& history, std::size_t cell, const LaneAccess& touch);
  void write(ShadowPage& history, std::size_t cell, const LaneAccess& touch);
  void update(ShadowPage& history, std::size_t cell, const LaneAccess& touch);

  Findings& findings_;
  qint64 launchStart_ = 0;
  std::vector<qint64> started_;  // The blocks, in the order that numbers their threads.
  std::map<qint64, ResidentBlock> resident_;
  ResidentBlock* running_ = nullptr;
  HappensBefore::Flags flags_;
  std::unordered_map<Page, ShadowPage, PageHash> histories_;
  std::size_t bytesKept_ = 0;
  std::map<std::pair<int, int>, Reported> reported_;  // Keyed by the two racing lines.
};

}  // namespace gpulab::sim
