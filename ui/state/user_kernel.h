#pragma once

#include "ui/state/editor_document.h"
#include "ui/state/exercise_timer.h"
#include "ui/state/runs.h"

namespace gpulab {

// Joins the editor to the experiments: a right kernel is timed beside the ladder, and the Data and
// Threads pages can show it.
class UserKernel : public QObject {
  Q_OBJECT

 public:
  UserKernel(EditorDocument& document, Selection& selection, const Devices& devices,
             const History& history, Runs& runs, ExerciseTimer& exerciseTimer);

  // Simulates the draft and then, if it is right and there is a GPU, times it at the chosen size.
  // A whole program runs on that GPU instead, and with the user's rights, so this is only for the
  // user's own word. A student's answer that came from the class table stays confined.
  void run();
  // The same in the simulator, whatever the device.
  void simulate(int keepsLaunchesFrom = 0);
  // The same for a file that was only opened, so a whole program is confined.
  void preview(bool onGpuToo, const Parameters& overrides = {});

  // Whether the latest run was of an exercise that the chosen device can time.
  bool canTimeExercise() const;
  // With the user's rights.
  void timeExercise();

  // The user's kernel, or a classic mistake, if it goes with the chosen experiment.
  EditorDocument::Checked onShow() const;
  void show(const EditorDocument::Checked& checked);

  // What the GPU made of the draft's latest run, if that is in the report on show.
  const Result* onGpu() const;

 Q_SIGNALS:
  void started();

 private:
  void check(bool onGpuToo, const EditorDocument::RunOptions& options);
  void takeUpCheck();
  void timeOn(const DeviceInfo& device);

  EditorDocument& document_;
  Selection& selection_;
  const Devices& devices_;
  const History& history_;
  Runs& runs_;
  ExerciseTimer& exerciseTimer_;
  bool goesToGpu_ = false, isTrusted_ = false;
  EditorDocument::Checked onShow_, timed_;
  Parameters timedAt_;
};

}  // namespace gpulab
