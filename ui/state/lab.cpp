#include "ui/state/lab.h"

namespace gpulab {

Lab::Lab(const Hardware& hardware, Settings& settings)
    : runner_(hardware),
      selection(settings),
      devices(hardware, settings),
      history(settings, selection, devices),
      document(runner_, settings),
      exerciseTimer(hardware, runner_),
      puzzle(runner_, settings) {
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
  connect(&exerciseTimer, &ExerciseTimer::failed, this, &Lab::failed);
  connect(&puzzle, &Puzzle::failed, this, &Lab::failed);
  connect(&classGrades, &ClassGrades::failed, this, &Lab::failed);

  // An exercise's times give way to whatever else the pages are asked to show.
  connect(this, &Lab::started, &exerciseTimer, &ExerciseTimer::clear);
  connect(&history, &History::changed, &exerciseTimer, &ExerciseTimer::clear);
  connect(&document, &EditorDocument::replaced, &exerciseTimer, &ExerciseTimer::clear);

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
  puzzle.stop();
  runs.stop();
  if (exerciseTimer.busy()) exerciseTimer.clear();
}

}  // namespace gpulab
