#pragma once

#include "gpu/results/sweep.h"
#include "gpu/run/runner_thread.h"
#include "ui/state/history.h"

namespace gpulab {

// The experiment or the sweep that is running. Its results go to the History as they come.
class Runs : public QObject {
  Q_OBJECT

 public:
  Runs(RunnerThread& runner, Selection& selection, Devices& devices, History& history);
  ~Runs() override;

  // A request for what is chosen.
  Request request() const;
  void run(const Request& request);
  // Its results are added to `base`.
  void run(const Request& request, History::Entry base);
  // Adds these to the report on show.
  void runAlso(const QStringList& variants, std::optional<HeatPlan> heat = {},
               CheckLevel check = CheckLevel::Auto);
  // Shows the chosen variants alone, and runs only those that have not run here yet.
  void complete();
  void run(const Sweeper& sweeper);
  void stop();
  // Shows recordings at once, even if the GPU hangs.
  void fallBack(bool toRecordings);

  // Null while idle.
  const Request* running() const { return running_ ? &*running_ : nullptr; }
  // The same, unless it is a point of a sweep, which leaves the report on show alone.
  const Request* measuring() const { return sweeper_ ? nullptr : running(); }
  bool sweeping() const { return sweeper_.has_value(); }
  const Progress& progress() const { return progress_; }

 Q_SIGNALS:
  void changed();
  void started();
  // Whatever else waits for the worker should give way.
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
