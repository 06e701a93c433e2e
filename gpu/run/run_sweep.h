// Runs a whole sweep on the calling thread.
#pragma once

#include "gpu/results/sweep.h"
#include "gpu/run/runner.h"

namespace gpulab {

// Throws Error if the work cannot start.
inline Sweep runSweep(Runner& runner, const Request& base, const QString& key,
                      const QList<qint64>& values, const Stop& stop = {}) {
  Request onDevice = base;
  onDevice.device = runner.devices().get(base.device).key();
  Sweeper sweeper(onDevice, key, values);
  while (const std::optional<Request> request = sweeper.next()) {
    try {
      sweeper.absorb(runner.run(*request, stop));
    } catch (const Error& error) {
      if (!sweeper.skip(error.problem())) throw;
    }
  }
  return sweeper.sweep();
}

}  // namespace gpulab
