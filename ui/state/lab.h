// Owns the window's state, and wires its parts together. Panels read those parts, act on them and
// follow their signals; they never talk to each other.
#pragma once

#include "ui/state/class_grades.h"
#include "ui/state/matrices.h"
#include "ui/state/puzzle.h"
#include "ui/state/replays.h"
#include "ui/state/simulation_cache.h"
#include "ui/state/user_kernel.h"

namespace gpulab {

class Lab : public QObject {
  Q_OBJECT

  RunnerThread runner_;  // First, since the parts below use it.

 public:
  Lab(const Hardware& hardware, Settings& settings);

  bool busy() const {
    return runs.running() || document.busy() || matrices.busy() || exerciseTimer.busy();
  }
  void stop();
  // Destroying the lab before this has finished would wait for the worker.
  QFuture<bool> whenWorkerIsFree() {
    return runner_.submitWithRunner([](Runner&) { return true; }, {});
  }

  Selection selection;
  Devices devices;
  History history;
  Runs runs{runner_, selection, devices, history};
  Matrices matrices{runner_, selection, history, runs};
  SimulationCache simulations{runner_};
  Replays replays{runner_};
  EditorDocument document;
  ExerciseTimer exerciseTimer;
  UserKernel userKernel{document, selection, devices, history, runs, exerciseTimer};
  ClassGrades classGrades;
  Puzzle puzzle;

 Q_SIGNALS:
  // These two relay the parts' signals. On started(), panels clear any earlier failure.
  void started();
  void failed(const gpulab::Problem& problem);

  // Requests from one panel to another, which pass through here since panels do not know each
  // other.
  void pageWanted(const QString& id);
  void sweepWanted();
  void matrixWanted();
  void reportWanted();
  void classWanted();
  void setupWanted();
};

}  // namespace gpulab
