#include "ui/state/exercise_timer.h"

#include "gpu/run/runner_thread.h"

namespace gpulab {

void ExerciseTimer::time(const KernelFile& file, const DeviceInfo& device) {
  clear();
  busy_ = true;
  const Stop stop = stop_.get_token();
  whenFinished(
      runner_.submitWork([&hardware = hardware_, device, file,
                          stop] { return timeExercise(hardware, device, file, stop); },
                         stop),
      this, stop, [this, file](const ExerciseTimes& times) { show(file.exercise, times); },
      [this](const Problem& problem) {
        clear();
        Q_EMIT failed(problem);
      });
  Q_EMIT changed();
}

void ExerciseTimer::show(const std::shared_ptr<const Exercise>& exercise,
                         const ExerciseTimes& times) {
  busy_ = false;
  exercise_ = exercise;
  times_ = times;
  Q_EMIT changed();
}

void ExerciseTimer::clear() {
  if (!busy_ && !times_) return;
  std::exchange(stop_, {}).request_stop();
  busy_ = false;
  times_.reset();
  Q_EMIT changed();
}

}  // namespace gpulab
