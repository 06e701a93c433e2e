// The state that all blocks share: the current launch, the observers, the device heap, textures and
// printed output.
#pragma once

#include <map>

#include "gpu/simulator/device_heap.h"
#include "gpu/simulator/limits.h"
#include "gpu/simulator/observer.h"
#include "gpu/simulator/progress.h"
#include "gpu/simulator/texture.h"
#include "gpu/stop.h"

namespace gpulab::sim {

// How much checking the running blocks get.
enum class Instrumentation {
  Bounds,    // The observers hear only of bad addresses.
  Observed,  // They hear of every access and branch.
  Full,      // Undefined bits are followed too.
};

// A launch from device code (dynamic parallelism). It runs once its parent grid has ended.
struct ChildLaunch {
  LoadedKernel* kernel = nullptr;
  ActiveLaunch launch{};
  bool isTail = false;  // It waits for the other children, and for theirs.
};

// While blocks run on several cores, only the worker whose turn it is may change this.
class Machine {
 public:
  explicit Machine(Stop stop) : stop_(std::move(stop)) {}

  template <typename Event, typename... Arguments>
  void tell(Event event, Arguments&&... arguments) const {
    for (Observer* observer : observers) (observer->*event)(arguments...);
  }

  bool observes() const { return instrumentation != Instrumentation::Bounds; }
  bool tracksUndefined() const { return instrumentation == Instrumentation::Full; }
  const Stop& stop() const { return stop_; }
  void setStop(Stop stop) { stop_ = std::move(stop); }

  // Stores where an undefined value arose, and returns its number for a Taint. Past the limit, an
  // earlier origin with the same cause and line is reused.
  std::uint32_t addOrigin(const Origin& origin) {
    constexpr std::size_t most = 250'000;
    std::uint32_t& latest = latestOrigins_[{origin.cause, origin.site.line}];
    if (latest == 0 || origins_.size() < most) {
      origins_.push_back(origin);
      latest = origins_.size();
    }
    return latest;
  }

  void reportUndefinedUse(const Site& site, Taint taint, Use use) const {
    const Origin origin =
        taint.origin == 0 ? Origin{Cause::UnsetVariable, site} : origins_[taint.origin - 1];
    tell(&Observer::undefinedUsed, site, origin, use);
  }

  std::vector<Observer*> observers;
  LoadedKernel* kernel = nullptr;
  ActiveLaunch launch;
  Journal* journal = nullptr;
  DeviceHeap heap;
  std::map<Word, Texture> textures;  // Surfaces too, by their handles.
  // Child launches being set up, keyed by their parameter buffer.
  std::map<Word, ChildLaunch> prepared;
  std::vector<ChildLaunch> children;
  Instrumentation instrumentation = Instrumentation::Full;
  bool isReplay = false;  // Set while the debugger replays a launch, which adds events.
  Progress progress;
  qint64 steps = 0;
  // If no block ends within this many steps, the kernel is taken to be in an endless loop.
  qint64 endlessLoopSteps = limits::checkedSteps;
  // No checked block starts after this step.
  qint64 mostSteps = std::numeric_limits<qint64>::max();
  std::string printed, assertion;  // For standard output and standard error.
  std::size_t mostPrinted = limits::printedBytes;

 private:
  Stop stop_;
  std::vector<Origin> origins_;
  std::map<std::pair<Cause, int>, std::uint32_t> latestOrigins_;
};

}  // namespace gpulab::sim
