#pragma once

#include <QObject>

#include "gpu/run/exercises/exercise_times.h"

namespace gpulab {

class RunnerThread;

// The times of an exercise on a GPU. While there are any, the Time and Scaling pages show them.
class ExerciseTimer : public QObject {
  Q_OBJECT

 public:
  ExerciseTimer(const Hardware& hardware, RunnerThread& runner)
      : hardware_(hardware), runner_(runner) {}
  ~ExerciseTimer() override { stop_.request_stop(); }

  // Runs the file with the user's rights.
  void time(const KernelFile& file, const DeviceInfo& device);
  void show(const std::shared_ptr<const Exercise>& exercise, const ExerciseTimes& times);
  // Also stops a timing.
  void clear();

  bool busy() const { return busy_; }
  const std::optional<ExerciseTimes>& times() const { return times_; }
  // Only while there are times.
  const Exercise& exercise() const { return *exercise_; }

 Q_SIGNALS:
  void changed();
  void failed(const gpulab::Problem& problem);

 private:
  const Hardware& hardware_;
  RunnerThread& runner_;
  std::shared_ptr<const Exercise> exercise_;
  std::optional<ExerciseTimes> times_;
  std::stop_source stop_;
  bool busy_ = false;
};

}  // namespace gpulab
