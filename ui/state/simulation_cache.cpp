#include "ui/state/simulation_cache.h"

#include "gpu/run/runner_thread.h"

namespace gpulab {

template <typename Key, typename Value>
std::shared_ptr<const Value> SimulationCache::get(Slot<Key, Value>& slot, const Key& request) {
  if (slot.request == request) return slot.value;
  slot.forget();
  slot.request = request;
  slot.pending = true;
  const Stop stop = slot.stop.get_token();
  whenFinished(runner_.submit(request, stop), this, stop, [this, &slot](const auto& value) {
    slot.value = value;
    slot.pending = false;
    Q_EMIT changed();
  });
  return nullptr;
}

void SimulationCache::cancelPending() {
  if (!busy()) return;
  if (traced_.pending) traced_.forget();
  if (counts_.pending) counts_.forget();
  if (checked_.pending) checked_.forget();
  Q_EMIT changed();
}

std::shared_ptr<const Check> SimulationCache::checked(const KernelFile& file) {
  return get(checked_, {.file = file, .explained = true});
}

std::shared_ptr<const SimulationResult> SimulationCache::traced(const SimulationRequest& request) {
  return get(traced_, request);
}

std::shared_ptr<const SimulationResult> SimulationCache::counts(const Experiment& experiment,
                                                                const Parameters& values) {
  return get(counts_, SimulationRequest::ladderOf(experiment, countedSize(experiment, values)));
}

}  // namespace gpulab
