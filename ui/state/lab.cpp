#include "ui/state/lab.h"

#include <algorithm>

#include "gpu/exercises/starters.h"
#include "gpu/results/recorded_sweeps.h"
#include "gpu/results/recordings.h"
#include "gpu/run/relabel.h"

namespace gpulab {
namespace {

constexpr int keptReports = 100;

}  // namespace

Lab::Lab(const Hardware& hardware, Settings& settings)
    : hardware_(hardware),
      settings_(settings),
      experiment_(&settings.experiment()),
      selection_(settings.selection(*experiment_)),
      runner_(hardware) {
  listenForDevices();
  connect(&runner_, &RunnerThread::progressed, this, [this](const Progress& progress) {
    progress_ = progress;
    if (sweeper_) progress_.fraction = sweeper_->progress(progress.fraction);
    const bool onGpu =
        !progress.variant.isEmpty() && experiment_->variant(progress.variant).role != Role::Cpu;
    monitor_.setRunning(onGpu ? experiment_->id + "/" + progress.variant : QString());
    Q_EMIT progressed();
  });
  connect(&runner_, &RunnerThread::reported, this, [this](const Report& report) {
    if (sweeper_) return;
    absorb(report);
    Q_EMIT changed();
  });
  connect(&runner_, &RunnerThread::finished, this, [this](const Report& report) {
    if (sweeper_) {
      sweeper_->absorb(report);
      return runNextPoint();
    }
    absorb(report);
    finish();
  });
  connect(&runner_, &RunnerThread::refused, this, [this](const Problem& problem) {
    if (sweeper_ && sweeper_->skip(problem)) return runNextPoint();
    Q_EMIT failed(problem);
    if (sweeper_) return finishSweep();
    running_.reset();
    showChosen();
  });
  connect(&simulations_, &SimulationCache::changed, this, &Lab::changed);
  connect(&runner_, &RunnerThread::tileFetched, this, &Lab::tileFetched);
  connect(&runner_, &RunnerThread::tileRefused, this, &Lab::failed);
  listenToDocument();

  for (const Experiment& each : experiments()) {
    if (const auto last = settings.lastReport(each)) {
      adoptMatrixOf(*last);
      history_ << Shown{*last};
    }
    if (const auto last = settings.lastSweep(each)) sweeps_ << *last;
  }
  for (const Experiment& each : experiments()) sweeps_ << recordings::sweeps(each);
  showChosen();
  runner_.findDevices();
}

// Closing in mid-run keeps the results that had arrived.
Lab::~Lab() {
  const QSignalBlocker silence(this);
  stop();
  if (running_) sweeper_ ? finishSweep() : finish();
}

void Lab::chooseExperiment(const Experiment& experiment) {
  if (running_ || &experiment == experiment_) return;
  experiment_ = &experiment;
  settings_.setExperiment(experiment);
  selection_ = settings_.selection(experiment);
  focus_.clear();
  document_.draft().suggest(firstStarter(experiment));
  showChosen();
}

void Lab::chooseParameters(const Parameters& parameters) {
  if (running_ || parameters == selection_.parameters) return;
  selection_.parameters = parameters;
  settings_.setSelection(*experiment_, selection_);
  showChosen();
}

void Lab::chooseVariants(const QStringList& variants) {
  if (running_) return;
  selection_.variants = variants;
  settings_.setSelection(*experiment_, selection_);
  showChosen();
}

void Lab::setFocus(const QString& variant) {
  focus_ = variant;
  runner_.dropTileRequests();
  Q_EMIT changed();
}

Request Lab::request() const {
  return {.experiment = experiment_->id,
          .parameters = selection_.parameters,
          .variants = selection_.variants,
          .device = device_ ? device_->key() : QString(),
          .matrix = matrix_};
}

void Lab::run(const Request& request) {
  start(request, {{request.experiment, request.parameters}});
}

void Lab::runAlso(const QStringList& variants, std::optional<HeatPlan> heat, CheckLevel check) {
  Request one = request();
  one.variants = variants;
  one.runSlow = true;
  one.heat = heat;
  one.check = check;
  // A new result belongs neither among another GPU's recordings nor among another machine's
  // results.
  const bool elsewhere =
      device_ && std::ranges::any_of(report().results, [this](const Result& each) {
        return each.source == Source::Measured && each.ran() && each.machine != device_->machine;
      });
  if (elsewhere || (shown_.recording && device_ &&
                    (device_->runsKernels() || device_->kind == DeviceKind::Simulator))) {
    run(one);
  } else {
    start(one, {shown_.report, shown_.live});
  }
}

void Lab::start(const Request& request, Shown base) {
  if (running_) return;
  if (fallenBack_ && runner_.mayHang()) return showChosen();
  shown_ = std::move(base);
  shown_.report.results.removeIf([&](const Result& result) {
    return request.variants.contains(result.variant) && !result.ran();
  });
  running_ = request;
  progress_ = {};
  simulations_.cancelPending();
  document_.cancel();
  runner_.run(request);
  Q_EMIT started();
  Q_EMIT changed();
}

void Lab::stop() {
  stopping_ = true;
  std::exchange(backgroundStop_, {}).request_stop();
  backgroundJobs_ = 0;
  document_.stop();
  runner_.stop();
}

void Lab::run(const Sweeper& sweeper) {
  if (running_ || (fallenBack_ && runner_.mayHang())) return;
  sweeper_ = sweeper;
  stopping_ = false;
  document_.cancel();
  progress_ = {};
  Q_EMIT started();
  runNextPoint();
}

void Lab::countScalingPage(bool inSight) {
  scalingPages_ += inSight ? 1 : -1;
  // Not at once, since the page may be going with its whole window.
  QMetaObject::invokeMethod(this, &Lab::changed, Qt::QueuedConnection);
}

void Lab::runNextPoint() {
  running_ = stopping_ ? std::nullopt : sweeper_->next();
  if (!running_) return finishSweep();
  simulations_.cancelPending();
  runner_.run(*running_);
  Q_EMIT changed();
}

void Lab::finishSweep() {
  const Sweep finished = std::exchange(sweeper_, {})->sweep();
  running_.reset();
  monitor_.setRunning({});
  // One that was stopped before its first result replaces nothing.
  if (stopping_ ? std::ranges::any_of(finished.results(), &Result::ran)
                : !finished.points.isEmpty())
    open(finished);
  try {
    if (std::ranges::any_of(finished.results(), &Result::timed)) settings_.setLastSweep(finished);
  } catch (const Error& error) {
    Q_EMIT failed(error.problem());
  }
  Q_EMIT changed();
}

QList<Sweep> Lab::sweeps() const {
  QList<Sweep> userKernel = sweeps_;
  if (sweeper_) userKernel.prepend(sweeper_->sweep());
  userKernel.removeIf([this](const Sweep& each) { return each.experiment != experiment_->id; });
  return userKernel;
}

Sweep Lab::sweep() const {
  return sweeps().value(0, {experiment_->id, sweepable(*experiment_).front()->key});
}

void Lab::open(const Sweep& sweep) {
  if (running_) return;
  sweeps_.removeAll(sweep);
  sweeps_.prepend(sweep);
  chooseExperiment(experimentNamed(sweep.experiment));
  Q_EMIT changed();
}

void Lab::absorb(const Report& report) {
  if (!report.inputs.isEmpty()) shown_.report.inputs = report.inputs;
  if (report.heat) shown_.report.heat = report.heat;
  if (report.ceilings) shown_.report.ceilings = report.ceilings;
  for (const Result& result : report.results) {
    if (result.status == Status::Cancelled && shown_.report.find(result.variant)) continue;
    shown_.report.put(result);
    shown_.live.remove(result.variant);
    if (result.ran() && result.source != Source::Recorded)
      shown_.live[result.variant] =
          DeviceInfo::keyOf(result.device, DeviceInfo::viaOf(running_->device));
  }
}

void Lab::finish() {
  const Request ended = *std::exchange(running_, {});
  monitor_.setRunning({});
  // A run that measured nothing is shown, but replaces no earlier result.
  if (!shown_.live.isEmpty()) keep(shown_);
  connections_.look();
  const QString via = DeviceInfo::viaOf(ended.device);
  if (!via.isEmpty() && (!connections_.all().contains(via) || connections_.all()[via].ending))
    forgetOutputsOf(via);
  Q_EMIT changed();
}

void Lab::open(const Report& report, bool fromFile) {
  if (running_) return;
  adoptMatrixOf(report);
  remember({.report = report, .opened = fromFile});
  chooseExperiment(experimentNamed(report.experiment));
  chooseParameters(report.parameters);
  showChosen();
}

void Lab::remember(const Shown& shown) {
  history_.prepend(shown);
  if (history_.size() > keptReports) history_.removeLast();
}

void Lab::keep(const Shown& shown) {
  remember(shown);
  try {
    settings_.setLastReport(shown.report);
  } catch (const Error& error) {
    Q_EMIT failed(error.problem());
  }
}

void Lab::showChosen() {
  runner_.dropTileRequests();
  const auto earlier = std::ranges::find_if(history_, [this](const Shown& each) {
    return each.report.experiment == experiment_->id &&
           each.report.parameters == selection_.parameters;
  });
  if (earlier != history_.end() && (!fallenBack_ || earlier->opened)) {
    shown_ = *earlier;
  } else if (auto recording = recordings::find(*experiment_, selection_.parameters)) {
    recording->results.removeIf(
        [this](const Result& result) { return !selection_.variants.contains(result.variant); });
    shown_ = {.report = *recording, .recording = true};
  } else {
    shown_ = {{experiment_->id, selection_.parameters}};
  }
  Q_EMIT changed();
}

void Lab::fetchTile(const QString& matrix, const QString& variant, const Region& region) {
  const bool isInput = std::ranges::count(report().inputs, matrix, &Tile::matrix) > 0;
  if (running_ || (isInput ? shown_.live.isEmpty() : !isLive(variant))) return;
  const QString device = isInput ? shown_.live.first() : shown_.live[variant];
  runner_.fetchTile({experiment_->id, report().parameters, device, variant, matrix, region,
                     usesUserMatrix(report().parameters) ? matrix_ : nullptr});
}

}  // namespace gpulab
