// Joins the editor to the experiments: a correct kernel is timed beside the experiment's own
// variants, and the Data and Threads pages can show it.
#pragma once

#include "ui/state/editor_document.h"
#include "ui/state/exercise_timer.h"
#include "ui/state/runs.h"

namespace gpulab {

class UserKernel : public QObject {
  Q_OBJECT

 public:
  enum class Reach { SimulatorOnly, GpuToo };

  UserKernel(EditorDocument& document, Selection& selection, const Devices& devices,
             const History& history, Runs& runs, ExerciseTimer& exerciseTimer);

  // Simulates the draft and then, if it is correct and there is a GPU, times it at the chosen size.
  // A whole program runs on that GPU instead, and without a sandbox, so call this only on the
  // user's explicit command. A student's answer that was opened from the class table stays
  // confined.
  void run();
  // Like run(), but only in the simulator, whatever the device.
  void simulate(int keepsLaunchesFrom = 0);
  // Like run(), but a whole program is confined, since the user has only opened the file.
  void preview(Reach reach = Reach::SimulatorOnly, const Parameters& overrides = {});

  // Whether the latest run was of an exercise that the chosen device can time.
  bool canTimeExercise() const;
  // Times that exercise on the GPU, without a sandbox.
  void timeExercise();

  // The user's kernel, or a classic mistake, if it goes with the chosen experiment.
  EditorDocument::Checked onShow() const;
  void show(const EditorDocument::Checked& checked);

  // The GPU's result for the draft's latest run, or null if that is not in the report on show.
  const Result* onGpu() const;

 Q_SIGNALS:
  void started();

 private:
  void check(Reach reach, const EditorDocument::RunOptions& options);
  void handleChecked();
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
