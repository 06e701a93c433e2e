// Starts, stops and tracks the run of an experiment or a sweep. Results go to the History as they
// arrive.
#pragma once

#include "gpu/results/sweep.h"
#include "gpu/run/runner_thread.h"
#include "ui/state/history.h"

namespace gpulab {

class Runs : public QObject {
  Q_OBJECT

 public:
  Runs(RunnerThread& runner, Selection& selection, Devices& devices, History& history);
  ~Runs() override;

  // A request for the current selection and device.
  Request request() const;
  void run(const Request& request);
  // Runs the request, and adds its results to `base` instead of to an empty report.
  void run(const Request& request, History::Entry base);
  // Runs these variants, and adds their results to the report on show.
  void runAlso(const QStringList& variants, std::optional<HeatPlan> heat = {},
               CheckLevel check = CheckLevel::Auto);
  // Shows exactly the chosen variants. Earlier results from this device are reused, and only the
  // missing ones are run.
  void runMissing();
  void run(const Sweeper& sweeper);
  void stop();
  // Switches to the recordings, or back. A run is abandoned without waiting, since the GPU may
  // hang.
  void fallBack(bool toRecordings);

  // Null while idle.
  const Request* running() const { return running_ ? &*running_ : nullptr; }
  // Like running(), but also null during a sweep, whose points do not change the report on show.
  const Request* measuring() const { return sweeper_ ? nullptr : running(); }
  bool sweeping() const { return sweeper_.has_value(); }
  const Progress& progress() const { return progress_; }

 Q_SIGNALS:
  void changed();
  void started();
  // A run needs the worker, so other jobs on it should be cancelled.
  void workerWanted();
  void progressed();
  void failed(const gpulab::Problem& problem);

 private:
  void listen();
  void setRunning(std::optional<Request> request);
  bool mayStillHang() const { return devices_.hasFallenBack() && runner_.mayHang(); }
  void finish();
  void runNextPoint();
  void finishSweep();

  RunnerThread& runner_;
  Selection& selection_;
  Devices& devices_;
  History& history_;
  std::optional<Request> running_;
  std::optional<Sweeper> sweeper_;
  Progress progress_;
  bool stopping_ = false;
};

}  // namespace gpulab
