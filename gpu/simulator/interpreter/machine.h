#pragma once

#include <map>

#include "gpu/simulator/journal.h"
#include "gpu/simulator/limits.h"
#include "gpu/simulator/observer.h"
#include "gpu/stop.h"

namespace gpulab::sim {

// What all warps of all launches share.
class Machine {
 public:
  explicit Machine(Stop stop) : stop_(std::move(stop)) {}

  template <typename Event, typename... Arguments>
  void tell(Event event, const Arguments&... arguments) const {
    for (Observer* observer : observers) (observer->*event)(arguments...);
  }

  // Counted from now.
  void allowSteps(qint64 count) {
    allowance_ = std::min(count, limits::steps);
    lastStep_ = steps + allowance_;
  }
  qint64 allowance() const { return allowance_; }
  bool isOutOfSteps() const { return steps > lastStep_; }
  const Stop& stop() const { return stop_; }

  // When there are too many to keep, an earlier one from the same line stands in.
  std::uint32_t addOrigin(const Origin& origin) {
    constexpr std::size_t most = 250'000;
    std::uint32_t& latest = latestOrigins_[{origin.cause, origin.site.line}];
    if (latest == 0 || origins_.size() < most) {
      origins_.push_back(origin);
      latest = origins_.size();
    }
    return latest;
  }

  void tellUse(const Site& site, Taint taint, Use use) const {
    const Origin origin =
        taint.origin == 0 ? Origin{Cause::UnsetVariable, site} : origins_[taint.origin - 1];
    tell(&Observer::undefinedUsed, site, origin, use);
  }

  std::vector<Observer*> observers;
  LoadedKernel* kernel = nullptr;
  ActiveLaunch launch;
  Journal* journal = nullptr;
  qint64 block = 0;
  qint64 steps = 0;
  qint64 liveRegisters = 0;
  std::string printed, assertion;  // For standard output and standard error.
  std::size_t mostPrinted = limits::printedBytes;

 private:
  qint64 allowance_ = 0, lastStep_ = 0;
  Stop stop_;
  std::vector<Origin> origins_;
  std::map<std::pair<Cause, int>, std::uint32_t> latestOrigins_;
};

}  // namespace gpulab::sim
