// Caches the small simulations that pages and slides draw from. Asking for one that is not ready
// starts it on the worker and returns null; changed() is emitted when it is ready.
#pragma once

#include <QObject>

#include "gpu/problem.h"
#include "gpu/run/check.h"

namespace gpulab {

class RunnerThread;

class SimulationCache : public QObject {
  Q_OBJECT

 public:
  explicit SimulationCache(RunnerThread& runner) : runner_(runner) {}

  std::shared_ptr<const SimulationResult> traced(const SimulationRequest& request);
  std::shared_ptr<const SimulationResult> counts(const Experiment& experiment,
                                                 const Parameters& values);
  // Checks a kernel that is not in the editor: a classic mistake, or one on a slide.
  std::shared_ptr<const Check> checked(const KernelFile& file);
  // Frees the worker for a run. What is still wanted will be asked for again.
  void cancelPending();

  bool busy() const { return traced_.pending || counts_.pending || checked_.pending; }

 Q_SIGNALS:
  void changed();

 private:
  // Only the latest request of each kind is kept; an older one is stopped.
  template <typename Key, typename Value>
  struct Slot {
    ~Slot() { stop.request_stop(); }
    void forget() {
      std::exchange(stop, {}).request_stop();
      request = {};
      value.reset();
      pending = false;
    }

    Key request;
    std::shared_ptr<const Value> value;
    std::stop_source stop;
    bool pending = false;
  };

  template <typename Key, typename Value>
  std::shared_ptr<const Value> get(Slot<Key, Value>& slot, const Key& request);

  RunnerThread& runner_;
  Slot<SimulationRequest, SimulationResult> traced_;
  Slot<SimulationRequest, SimulationResult> counts_;
  Slot<CheckRequest, Check> checked_;
};

}  // namespace gpulab
