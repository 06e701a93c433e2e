// Times an answer and an exercise's solutions on a GPU. While it holds times, the Time and Scaling
// pages show them in place of the experiment's.
#pragma once

#include <QObject>

#include "gpu/run/exercises/exercise_times.h"

namespace gpulab {

class RunnerThread;

class ExerciseTimer : public QObject {
  Q_OBJECT

 public:
  ExerciseTimer(const Hardware& hardware, RunnerThread& runner)
      : hardware_(hardware), runner_(runner) {}
  ~ExerciseTimer() override { stop_.request_stop(); }

  // Runs the file without a sandbox, so call this only for code that the user trusts.
  void time(const KernelFile& file, const DeviceInfo& device);
  void show(const std::shared_ptr<const Exercise>& exercise, const ExerciseTimes& times);
  // Forgets the times, and cancels a timing that is under way.
  void clear();

  bool busy() const { return busy_; }
  const std::optional<ExerciseTimes>& times() const { return times_; }
  // Call this only while times() has a value.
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
