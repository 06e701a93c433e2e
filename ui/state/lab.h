#pragma once

#include "gpu/matrix/user_matrix.h"
#include "gpu/results/sweep.h"
#include "gpu/run/runner_thread.h"
#include "gpu/sensors/monitor.h"
#include "ui/state/connections.h"
#include "ui/state/editor_document.h"
#include "ui/state/settings.h"
#include "ui/state/simulation_cache.h"

namespace gpulab {

// The window's state: what is chosen, what is running and which report is on show.
// Panels read it, act on it and follow its signals; they never talk to each other.
class Lab : public QObject {
  Q_OBJECT

 public:
  Lab(const Hardware& hardware, Settings& settings);
  ~Lab() override;

  const Experiment& experiment() const { return *experiment_; }
  const Selection& selection() const { return selection_; }
  void chooseExperiment(const Experiment& experiment);
  void chooseParameters(const Parameters& parameters);
  void chooseVariants(const QStringList& variants);

  // Empty, and device() null, until the worker has looked.
  const DeviceList& devices() const { return devices_; }
  const DeviceInfo* device() const { return device_; }
  void chooseDevice(const QString& key);
  // Its first device is chosen once it answers. Throws Error.
  void connectTo(const link::Remote& remote);
  void disconnectFrom(const QString& command);
  const Connections& connections() const { return connections_; }
  // Shows recordings at once, even if the GPU hangs. The choice of device is kept for the way back.
  void fallBack(bool toRecordings);
  bool hasFallenBack() const { return fallenBack_; }

  // The variant that the Data, Threads and Code pages show. Empty leaves it to them.
  const QString& focus() const { return focus_; }
  void setFocus(const QString& variant);

  // A request for what is chosen.
  Request request() const;
  void run(const Request& request);
  // Adds these to the report on show.
  void runAlso(const QStringList& variants, std::optional<HeatPlan> heat = {},
               CheckLevel check = CheckLevel::Auto);
  // Shows the chosen variants alone, and runs only those that have not run here yet.
  void complete();
  void run(const Sweeper& sweeper);
  // While a Scaling page is in sight, Run and Save mean its sweep.
  void countScalingPage(bool inSight);
  bool showsScaling() const { return scalingPages_ > 0; }
  bool sweeping() const { return sweeper_.has_value(); }
  void stop();
  // Null while idle.
  const Request* running() const { return running_ ? &*running_ : nullptr; }
  // The same, unless it is a point of a sweep, which leaves the report on show alone.
  const Request* measuring() const { return sweeper_ ? nullptr : running(); }
  const Progress& progress() const { return progress_; }

  // The latest for the chosen parameters, else their recording, else one without results.
  const Report& report() const { return shown_.report; }
  bool showsRecording() const { return shown_.recording; }
  void open(const Report& report, bool fromFile = true);

  // This experiment's: the one under way, the latest run or opened, and then the recorded ones.
  QList<Sweep> sweeps() const;
  Sweep sweep() const;
  void open(const Sweep& sweep);

  EditorDocument& document() { return document_; }
  // Simulates the draft and then, if it is right and there is a GPU, times it at the chosen size.
  // It is for the user's own word: a whole program runs with the user's rights.
  void runDraft();
  // The same for a file that was only opened, so a whole program is confined.
  void previewDraft(bool onGpuToo, const Parameters& overrides = {});
  bool busy() const { return running_ || document_.busy() || backgroundJobs_ > 0; }
  // The user's kernel, or a classic mistake, if it goes with this experiment.
  EditorDocument::Checked userKernel() const;
  void showUserKernel(const EditorDocument::Checked& checked);
  // What the GPU made of the draft's latest run, if that is in the report on show.
  const Result* userKernelOnGpu() const;
  // Reads a user's matrix on the worker, and runs it. Ends with matrixLoaded() or failed().
  void loadMatrix(const std::function<UserMatrix(const Stop&)>& read);
  void adoptMatrix(std::shared_ptr<const UserMatrix> matrix);
  const UserMatrix* matrix() const { return matrix_.get(); }
  bool canGive(const Result& result) const;
  // `convert` gets the whole output on the worker, and `use` gets what it returns here.
  void giveOutput(
      const Result& result, const std::function<QVariant(const UserMatrix&)>& convert,
      const std::function<void(const QVariant&)>& use = [](const QVariant&) {});

  SimulationCache& simulations() { return simulations_; }

  // Whether the variant ran here, so that any part of its matrices can be fetched.
  bool isLive(const QString& variant) const {
    return shown_.live.contains(variant) && !isUserVariant(variant);
  }
  void fetchTile(const QString& matrix, const QString& variant, const Region& region);
  bool fetchingTiles() const { return runner_.fetchingTiles(); }

  // Its spans outlive a change of experiment, so each is named "experiment/variant".
  const Monitor& monitor() const { return monitor_; }
  // Whether its timeline still holds a run of one of these.
  bool monitored(const QList<Result>& results) const;

 Q_SIGNALS:
  // Any of the state above, except the progress.
  void changed();
  void started();
  void pageWanted(const QString& id);
  void remoteChosen();
  void sweepWanted();
  void matrixWanted();
  void matrixLoaded();
  void progressed();
  void failed(const gpulab::Problem& problem);
  void tileFetched(const gpulab::Tile& tile);

 private:
  struct Shown {
    Report report;
    QMap<QString, QString> live{};  // By variant, the key of the device that can make it again.
    bool recording = false;
    bool opened = false;  // From a file that the user chose.
  };

  void start(const Request& request, Shown base);
  void listenForDevices();
  void takeUpArrival();
  void listDevices();
  void useDevice(const QString& key);
  void forgetOutputsOf(const QString& command);

  void adoptMatrixOf(const Report& report);
  // A job for the worker that counts as being busy, and whose Error is told.
  template <typename Work, typename Use>
  void runBackgroundJob(const Work& work, const Use& use);
  void listenToDocument();
  void checkDraft(bool onGpuToo, programs::Confinement confinement, const Parameters& overrides);
  void timeUserKernel();
  void absorb(const Report& report);
  void finish();
  void runNextPoint();
  void finishSweep();
  void remember(const Shown& shown);
  // Also for the next start.
  void keep(const Shown& shown);
  void showChosen();

  const Hardware& hardware_;
  Settings& settings_;
  const Experiment* experiment_;
  Selection selection_;
  DeviceList localDevices_, devices_;
  Connections connections_{hardware_.remotes()};
  const DeviceInfo* device_ = nullptr;
  QString chosenDevice_, arrivedDevice_;
  bool fallenBack_ = false;
  std::shared_ptr<const UserMatrix> matrix_;
  std::stop_source backgroundStop_;
  int backgroundJobs_ = 0;
  QString focus_;
  bool draftGoesToGpu_ = false;
  EditorDocument::Checked timedKernel_;
  Parameters timedAt_;
  std::optional<Request> running_;
  Progress progress_;
  Shown shown_;
  QList<Shown> history_;  // The latest first.
  std::optional<Sweeper> sweeper_;
  bool stopping_ = false;
  int scalingPages_ = 0;
  QList<Sweep> sweeps_;  // Likewise.
  Monitor monitor_;
  RunnerThread runner_;
  SimulationCache simulations_{runner_};
  EditorDocument document_{runner_, settings_};
};

}  // namespace gpulab
