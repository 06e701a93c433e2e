#pragma once

#include <map>

#include "gpu/simulator/limits.h"
#include "gpu/simulator/observer.h"
#include "gpu/stop.h"

namespace gpulab::sim {

// What all warps of all launches share.
class Machine {
 public:
  Machine(qint64 stepLimit, Stop stop)
      : stepLimit_(std::min(stepLimit, limits::steps)), stop_(std::move(stop)) {}

  template <typename Event, typename... Arguments>
  void tell(Event event, const Arguments&... arguments) const {
    for (Observer* observer : observers) (observer->*event)(arguments...);
  }

  qint64 stepLimit() const { return stepLimit_; }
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
  Program* program = nullptr;
  Launch launch;
  qint64 block = 0;
  qint64 steps = 0;
  qint64 liveRegisters = 0;
  std::string printed;

 private:
  qint64 stepLimit_;
  Stop stop_;
  std::vector<Origin> origins_;
  std::map<std::pair<Cause, int>, std::uint32_t> latestOrigins_;
};

}  // namespace gpulab::sim
