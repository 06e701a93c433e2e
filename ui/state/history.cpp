#include "ui/state/history.h"

#include "gpu/results/recorded_sweeps.h"
#include "gpu/results/recordings.h"
#include "gpu/run/relabel.h"

namespace gpulab {

History::History(Settings& settings, Selection& selection, const Devices& devices)
    : settings_(settings), selection_(selection), devices_(devices) {
  connect(&selection, &Selection::requestChanged, this, &History::showChosen);
  connect(&selection, &Selection::matrixChanged, this, [this] {
    entries_.removeIf([](const Entry& each) { return usesUserMatrix(each.report.parameters); });
  });
  connect(&devices, &Devices::disconnecting, this, &History::forgetOutputsOf);
  connect(&devices, &Devices::linkEnded, this, &History::forgetOutputsOf);

  for (const Experiment& each : experiments()) {
    if (const auto last = settings.lastReport(each)) {
      adoptMatrixOf(*last);
      entries_ << Entry{*last};
    }
    if (const auto last = settings.lastSweep(each)) sweeps_ << *last;
  }
  for (const Experiment& each : experiments()) sweeps_ << recordings::sweeps(each);
  showChosen();
}

bool History::monitored(const QList<Result>& results) const {
  const DeviceInfo* device = devices_.current();
  return device && !shown_.opened && std::ranges::any_of(results, [&](const Result& each) {
           return each.source == Source::Measured && each.device == device->id &&
                  each.machine == device->machine &&
                  std::ranges::count(devices_.monitor().timeline().spans,
                                     selection_.experiment().id + "/" + each.variant,
                                     &Span::variant) > 0;
         });
}

QList<Sweep> History::sweeps() const {
  QList<Sweep> all = sweeps_;
  if (underWay_) all.prepend(*underWay_);
  all.removeIf([this](const Sweep& each) { return each.experiment != selection_.experiment().id; });
  return all;
}

Sweep History::sweep() const {
  const Experiment& experiment = selection_.experiment();
  return sweeps().value(0, {experiment.id, sweepable(experiment).front()->key});
}

void History::open(const Report& report, bool fromFile) {
  if (locked_) return;
  adoptMatrixOf(report);
  remember({.report = report, .opened = fromFile});
  selection_.chooseExperiment(experimentNamed(report.experiment));
  selection_.chooseParameters(report.parameters);
  showChosen();
}

void History::open(const Sweep& sweep) {
  if (locked_) return;
  sweeps_.removeAll(sweep);
  sweeps_.prepend(sweep);
  selection_.chooseExperiment(experimentNamed(sweep.experiment));
  Q_EMIT changed();
}

// A report holds a small input matrix in full. Select it, so that the report can be run again.
void History::adoptMatrixOf(const Report& report) {
  if (!usesUserMatrix(report.parameters)) return;
  const bool whole = !experimentNamed(report.experiment).takesPixels && !report.inputs.isEmpty() &&
                     report.inputs.first().whole();
  selection_.setMatrix(whole ? std::make_shared<const UserMatrix>(matrixOf(report.inputs.first()))
                             : nullptr);
}

void History::showChosen() {
  const Experiment& experiment = selection_.experiment();
  const Parameters& parameters = selection_.parameters();
  const auto earlier = std::ranges::find_if(entries_, [&](const Entry& each) {
    return each.report.experiment == experiment.id && each.report.parameters == parameters;
  });
  if (earlier != entries_.end() && (!devices_.hasFallenBack() || earlier->opened))
    return show(*earlier);

  std::optional<Report> recording = recordings::find(experiment, parameters);
  if (!recording) return show({{experiment.id, parameters}});
  recording->results.removeIf(
      [this](const Result& result) { return !selection_.variants().contains(result.variant); });
  show({.report = *recording, .recording = true});
}

void History::show(Entry entry) {
  shown_ = std::move(entry);
  Q_EMIT changed();
}

void History::absorb(const Report& report, const QString& deviceKey) {
  if (!report.inputs.isEmpty()) shown_.report.inputs = report.inputs;
  if (report.heat) shown_.report.heat = report.heat;
  if (report.ceilings) shown_.report.ceilings = report.ceilings;
  if (report.ceilings || report.whyNoCeilings) shown_.report.whyNoCeilings = report.whyNoCeilings;
  for (const Result& result : report.results) {
    if (result.status == Status::Cancelled && shown_.report.find(result.variant)) continue;
    shown_.report.put(result);
    shown_.live.remove(result.variant);
    if (result.ran() && result.source != Source::Recorded)
      shown_.live[result.variant] = DeviceInfo::keyOf(result.device, DeviceInfo::viaOf(deviceKey));
  }
  Q_EMIT changed();
}

void History::setSweepUnderWay(std::optional<Sweep> sweep) {
  underWay_ = std::move(sweep);
  Q_EMIT changed();
}

void History::remember(const Entry& entry) {
  constexpr int keptReports = 100;
  entries_.prepend(entry);
  if (entries_.size() > keptReports) entries_.removeLast();
}

void History::keepShown() {
  remember(shown_);
  if (selection_.isLent()) return;
  if (const auto problem = problemIn([this] { settings_.setLastReport(shown_.report); }))
    Q_EMIT failed(*problem);
}

void History::keep(const Sweep& sweep) {
  if (selection_.isLent()) return;
  if (const auto problem = problemIn([&] { settings_.setLastSweep(sweep); }))
    Q_EMIT failed(*problem);
}

void History::forgetOutputsOf(const QString& command) {
  const auto isThere = [&](const auto& each) { return DeviceInfo::viaOf(each.value()) == command; };
  if (!locked_) shown_.live.removeIf(isThere);
  for (Entry& each : entries_) each.live.removeIf(isThere);
  Q_EMIT changed();
}

}  // namespace gpulab
