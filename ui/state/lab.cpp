#include "ui/state/lab.h"

namespace gpulab {

Lab::Lab(const Hardware& hardware, Settings& settings)
    : runner_(hardware),
      selection(settings),
      devices(hardware, settings),
      history(settings, selection, devices),
      document(runner_, settings) {
  connect(&devices, &Devices::connecting, this, &Lab::started);
  connect(&runs, &Runs::started, this, &Lab::started);
  connect(&matrices, &Matrices::started, this, &Lab::started);
  connect(&userKernel, &UserKernel::started, this, &Lab::started);

  connect(&devices, &Devices::linkEnded, this,
          [this](const QString& /*command*/, const Problem& problem) { Q_EMIT failed(problem); });
  connect(&history, &History::failed, this, &Lab::failed);
  connect(&runs, &Runs::failed, this, &Lab::failed);
  connect(&matrices, &Matrices::failed, this, &Lab::failed);
  connect(&document.draft(), &Draft::failed, this, &Lab::failed);

  // There is one worker, and what the user has just asked for comes first.
  connect(&runs, &Runs::workerWanted, &simulations, &SimulationCache::cancelPending);
  connect(&runs, &Runs::workerWanted, &document, &EditorDocument::cancel);
  connect(&userKernel, &UserKernel::started, &simulations, &SimulationCache::cancelPending);
  connect(this, &Lab::started, &replays, &Replays::searchesCancelled);

  connect(&matrices, &Matrices::loaded, this, [this] { Q_EMIT pageWanted("data"); });
  connect(&runner_, &RunnerThread::devicesFound, &devices, &Devices::setLocalDevices);
  runner_.findDevices();
}

void Lab::stop() {
  Q_EMIT replays.searchesCancelled();
  matrices.stop();
  document.stop();
  runs.stop();
}

}  // namespace gpulab
