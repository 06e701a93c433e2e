#include "ui/state/runs.h"

#include "gpu/required.h"

namespace gpulab {

Runs::Runs(RunnerThread& runner, Selection& selection, Devices& devices, History& history)
    : runner_(runner), selection_(selection), devices_(devices), history_(history) {
  listen();
  connect(&devices, &Devices::disconnecting, this, [this](const QString& command) {
    if (running_ && DeviceInfo::viaOf(running_->device) == command) stop();
  });
}

// Closing in mid-run keeps the results that had arrived. Signals are blocked, since their receivers
// may already be destroyed.
Runs::~Runs() {
  for (QObject* each : std::initializer_list<QObject*>{this, &selection_, &devices_, &history_})
    each->blockSignals(true);
  stop();
  if (running_) sweeper_ ? finishSweep() : finish();
}

void Runs::listen() {
  connect(&runner_, &RunnerThread::progressed, this, [this](const Progress& progress) {
    const Experiment& experiment = selection_.experiment();
    progress_ = progress;
    if (sweeper_) progress_.fraction = sweeper_->progress(progress.fraction);
    const bool onGpu =
        !progress.variant.isEmpty() && experiment.variant(progress.variant).role != Role::Cpu;
    devices_.monitor().setRunning(onGpu ? experiment.id + "/" + progress.variant : QString());
    Q_EMIT progressed();
  });
  connect(&runner_, &RunnerThread::reported, this, [this](const Report& report) {
    if (!sweeper_) history_.absorb(report, running_->device);
  });
  connect(&runner_, &RunnerThread::finished, this, [this](const Report& report) {
    sweeper_ ? sweeper_->absorb(report) : history_.absorb(report, running_->device);
    sweeper_ ? runNextPoint() : finish();
  });
  connect(&runner_, &RunnerThread::refused, this, [this](const Problem& problem) {
    if (sweeper_ && sweeper_->skip(problem)) return runNextPoint();
    Q_EMIT failed(problem);
    if (sweeper_) return finishSweep();
    setRunning({});
    history_.showChosen();
  });
}

void Runs::setRunning(std::optional<Request> request) {
  running_ = std::move(request);
  selection_.setLocked(running_.has_value());
  devices_.setLocked(running_.has_value());
  history_.setLocked(running_.has_value());
  if (running_) {
    Q_EMIT workerWanted();
    runner_.run(*running_);
  } else {
    devices_.monitor().setRunning({});
  }
  Q_EMIT changed();
}

Request Runs::request() const {
  return {.experiment = selection_.experiment().id,
          .parameters = selection_.parameters(),
          .variants = selection_.variants(),
          .device = devices_.current() ? devices_.current()->key() : QString(),
          .matrix = selection_.matrix()};
}

void Runs::run(const Request& request) { run(request, {{request.experiment, request.parameters}}); }

void Runs::run(const Request& request, History::Entry base) {
  if (running_) return;
  if (mayStillHang()) return history_.showChosen();
  base.report.results.removeIf([&](const Result& result) {
    return request.variants.contains(result.variant) && !result.ran();
  });
  progress_ = {};
  setRunning(request);
  history_.show(std::move(base));
  Q_EMIT started();
}

void Runs::runAlso(const QStringList& variants, std::optional<HeatPlan> heat, CheckLevel check) {
  Request one = request();
  one.variants = variants;
  one.runSlow = true;
  one.heat = heat;
  one.check = check;

  // A new result belongs neither among another GPU's recordings nor among another machine's
  // results.
  const DeviceInfo* device = devices_.current();
  const History::Entry& shown = history_.shown();
  const bool elsewhere =
      device && std::ranges::any_of(shown.report.results, [&](const Result& each) {
        return each.source == Source::Measured && each.ran() && each.machine != device->machine;
      });
  const bool replacesRecording =
      shown.recording && device && (device->runsKernels() || device->kind == DeviceKind::Simulator);
  elsewhere || replacesRecording ? run(one) : run(one, {shown.report, shown.live});
}

void Runs::runMissing() {
  const DeviceInfo* device = devices_.current();
  if (running_ || !device) return;
  if (devices_.hasFallenBack()) return history_.showChosen();

  Request missing = request();
  History::Entry known{{missing.experiment, missing.parameters}};
  for (const History::Entry& earlier : history_.entries()) {
    const Report& report = earlier.report;
    if (report.experiment != missing.experiment || report.parameters != missing.parameters)
      continue;
    for (const Result& result : report.results) {
      const QString key = earlier.live.value(result.variant);
      const bool fromHere = key == device->key() || key == DeviceInfo::keyOf("cpu", device->via);
      if (!fromHere || !missing.variants.removeOne(result.variant)) continue;
      known.report.put(result);
      known.report.inputs = report.inputs;
      if (!result.isHostCode()) known.report.ceilings = report.ceilings;
      known.live[result.variant] = key;
    }
  }
  missing.variants.isEmpty() ? history_.show(known) : run(missing, known);
}

void Runs::stop() {
  stopping_ = true;
  runner_.stop();
}

void Runs::fallBack(bool toRecordings) {
  if (!devices_.current() || toRecordings == devices_.hasFallenBack()) return;
  runner_.abandon();
  Q_EMIT workerWanted();
  stopping_ = true;
  if (running_) sweeper_ ? finishSweep() : finish();
  devices_.setFallenBack(toRecordings);
  history_.showChosen();
}

void Runs::finish() {
  const QString via = DeviceInfo::viaOf(required(running_).device);
  setRunning({});
  // A run that measured nothing is shown, but replaces no earlier result.
  if (!history_.shown().live.isEmpty()) history_.keepShown();

  Connections& connections = devices_.connections();
  connections.poll();
  if (!via.isEmpty() && (!connections.all().contains(via) || connections.all()[via].ending))
    history_.forgetOutputsOf(via);
}

void Runs::run(const Sweeper& sweeper) {
  if (running_ || mayStillHang()) return;
  sweeper_ = sweeper;
  stopping_ = false;
  progress_ = {};
  Q_EMIT started();
  runNextPoint();
}

void Runs::runNextPoint() {
  const std::optional<Request> next = stopping_ ? std::nullopt : required(sweeper_).next();
  if (!next) return finishSweep();
  setRunning(next);
  history_.setSweepUnderWay(required(sweeper_).sweep());
}

void Runs::finishSweep() {
  const Sweep finished = required(sweeper_).sweep();
  sweeper_.reset();
  setRunning({});
  history_.setSweepUnderWay({});
  // A sweep that was stopped before its first result does not replace the one on show.
  if (stopping_ ? std::ranges::any_of(finished.results(), &Result::ran)
                : !finished.points.isEmpty())
    history_.open(finished);
  if (std::ranges::any_of(finished.results(), &Result::timed)) history_.keep(finished);
}

}  // namespace gpulab
