#include "ui/state/simulation_cache.h"

#include "gpu/run/runner_thread.h"

namespace gpulab {

template <typename Key, typename Value, typename Make>
std::shared_ptr<const Value> SimulationCache::get(Slot<Key, Value>& slot, const Key& request,
                                                  Make make) {
  if (slot.request == request) return slot.value;
  slot.forget();
  slot.request = request;
  slot.pending = true;
  runner_.submit(slot.stop.get_token(), [this, &slot, request, make](const Stop& stop) {
    return [this, &slot, value = std::make_shared<const Value>(make(request, stop))] {
      slot.value = value;
      slot.pending = false;
      Q_EMIT changed();
    };
  });
  return nullptr;
}

void SimulationCache::cancelPending() {
  if (traced_.pending) traced_.forget();
  if (counts_.pending) counts_.forget();
  if (inspected_.pending) inspected_.forget();
}

std::shared_ptr<const Inspection> SimulationCache::inspected(const KernelFile& file) {
  return get(inspected_, file, inspect);
}

std::shared_ptr<const SimulationCache::Traced> SimulationCache::traced(
    const TraceRequest& request) {
  return get(traced_, request, [](const TraceRequest& wanted, const Stop& stop) -> Traced {
    try {
      return {traceKernel(wanted, stop)};
    } catch (const Error& error) {
      return {.problem = error.problem()};
    }
  });
}

std::shared_ptr<const LadderCounts> SimulationCache::counts(const Experiment& experiment,
                                                            const Parameters& values) {
  return get(counts_, {experiment.id, countedSize(experiment, values)},
             [](const TraceRequest& wanted, const Stop& stop) {
               return countLadder(experimentNamed(wanted.experiment), wanted.parameters, stop);
             });
}

}  // namespace gpulab
