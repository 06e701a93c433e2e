#include "ui/pages/time/temperature_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "gpu/required.h"
#include "gpu/results/recordings.h"
#include "ui/charts/temperature_chart.h"
#include "ui/pages/time/heat_dialog.h"
#include "ui/state/lab.h"
#include "ui/text/numbers.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr auto smiCommand = "nvidia-smi --query-gpu=temperature.gpu --format=csv,noheader --loop=1";

Timeline labelled(Timeline timeline, double origin,
                  const std::function<QString(const QString&)>& nameOf) {
  for (Reading& reading : timeline.readings) reading.seconds -= origin;
  for (Span& span : timeline.spans)
    span = {nameOf(span.variant), span.from - origin, span.to - origin};
  return timeline;
}

QString liveName(const QString& id) {
  return translated(experimentNamed(id.section('/', 0, 0)).variant(id.section('/', 1)).name);
}

double lengthOf(const Timeline& timeline) {
  return timeline.readings.isEmpty() ? 0 : timeline.readings.last().seconds;
}

QString heatProgressNote(const HeatPlan& plan, QStringList variants, const Progress& progress) {
  if (progress.phase != Phase::Heating && progress.phase != Phase::Cooling)
    return Tr::tr("Verifying and timing each variant…");
  variants.removeDuplicates();
  const double left =
      (1 - progress.fraction) * variants.size() * (plan.holdSeconds + plan.restSeconds);
  return Tr::tr("The heat test is running: about %1 s left.")
      .arg(text::count(std::lround(std::ceil(left))));
}

}  // namespace

TemperaturePanel::TemperaturePanel(Lab& lab)
    : lab_(lab), recording_(recordings::heatTest()), chart_(new TemperatureChart) {
  chart_->setObjectName("temperatureChart");
  auto* figures = new QVBoxLayout;
  figures->setSpacing(0);
  for (QLabel* label : {title_, degrees_, power_, limit_}) figures->addWidget(label);
  figures->addStretch();
  figures->addWidget(heat_, 0, Qt::AlignLeft);
  figures->addStrut(165);
  auto* plot = new QVBoxLayout;
  plot->addWidget(chart_, 1);
  QHBoxLayout* below = makeRow({note_, command_});
  below->setStretch(0, 1);
  plot->addLayout(below);
  auto* row = new QHBoxLayout;
  row->addLayout(figures);
  row->addLayout(plot, 1);
  makeCard(this)->addLayout(row);
  omit(Omitted::FromSlidesAndPictures, {command_});

  connect(&replay_, &QVariantAnimation::valueChanged, this, &Panel::markStale);
  connect(&replay_, &QVariantAnimation::stateChanged, this, &Panel::markStale);
  connect(heat_, &QPushButton::clicked, this, &TemperaturePanel::pressHeatButton);
  connect(command_, &QPushButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(smiCommand);
    QToolTip::showText(command_->mapToGlobal(QPoint()),
                       asToolTip(Tr::tr("Copied: %1").arg(smiCommand)));
  });
  follow(lab.selection, lab.devices, lab.history, lab.runs);
  connect(&lab.devices.monitor(), &Monitor::changed, this, &Panel::markStale);
}

const Report* TemperaturePanel::loggedReport() const {
  const Report& report = lab_.history.report();
  const bool onGpu = !lab_.devices.current() || lab_.devices.current()->isGpu();
  if (report.heat && !lab_.runs.running() && (!onGpu || !lab_.history.monitored(report.results)))
    return &report;
  return !onGpu && recording_ ? &*recording_ : nullptr;
}

void TemperaturePanel::refresh() {
  chart_->setAccessibleName(Tr::tr("GPU temperature"));
  command_->setText("nvidia-smi");
  command_->setToolTip(asToolTip(
      Tr::tr("Copy the command that reads the temperature in a terminal:") + '\n' + smiCommand));
  if (const Report* report = loggedReport()) {
    showLog(*report);
  } else {
    showLive();
  }
}

void TemperaturePanel::showLive() {
  const Timeline& timeline = lab_.devices.monitor().timeline();
  const bool reading = !timeline.readings.isEmpty();
  title_->setText(Tr::tr("GPU temperature"));
  heat_->setText(Tr::tr("Heat test…"));
  heat_->setEnabled(reading && !lab_.runs.running());
  showReading(reading ? timeline.readings.last() : Reading{}, timeline);

  // Show the last minute, or as many whole minutes as a recent run needs. The range is shorter
  // until there are that many readings.
  const double now = lengthOf(timeline);
  const bool recent = !timeline.spans.isEmpty() && timeline.spans.last().to > now - 60;
  const double minutes =
      recent ? std::max(1.0, std::ceil((now - timeline.spans.last().from + 5) / 60)) : 1;
  const double known = reading ? now - timeline.readings.first().seconds : 0;
  chart_->setTimeline(labelled(timeline, now, liveName), -std::clamp(known, 10.0, 60 * minutes), 0);
  showLiveNote();
}

void TemperaturePanel::showLiveNote() {
  const DeviceInfo* device = lab_.devices.current();
  const Request* request = lab_.runs.running();
  const Report& report = lab_.history.report();
  const char* look = "small";
  if (!device) {
    note_->setText(Tr::tr("Looking for devices…"));
  } else if (lab_.devices.monitor().timeline().readings.isEmpty()) {
    note_->setText(Tr::tr("No temperature has been read from this device."));
  } else if (request && request->heat) {
    look = "";
    note_->setText(heatProgressNote(*request->heat, request->variants, lab_.runs.progress()));
  } else if (!request && report.heat) {
    look = "";
    note_->setText(sentences({text::heatSummary(*report.heat), text::energySummary(report)}));
  } else {
    note_->setText(
        Tr::tr("Live from %1. A run is too short to warm it through; a heat test is not.")
            .arg(text::onMachine(device->name, device->machine)));
  }
  setLook(note_, look);
}

void TemperaturePanel::showLog(const Report& report) {
  const HeatLog& log = required(report.heat);
  const bool replaying = replay_.state() == QAbstractAnimation::Running;
  Timeline timeline =
      labelled(log.timeline, 0, [&](const QString& id) { return text::variantName(report, id); });
  Reading shown;
  if (replaying) {
    const double now = replay_.currentValue().toInt() * secondsBetweenReadings;
    timeline.readings.removeIf([&](const Reading& reading) { return reading.seconds > now; });
    if (!timeline.readings.isEmpty()) shown = timeline.readings.last();
  } else if (!timeline.readings.isEmpty()) {
    shown = std::ranges::max(timeline.readings, {}, &Reading::celsius);
  }
  title_->setText(replaying ? Tr::tr("Recorded temperature") : Tr::tr("Recorded peak"));
  heat_->setText(replaying ? Tr::tr("Stop replay") : Tr::tr("Replay heat test"));
  heat_->setEnabled(true);
  showReading(shown, timeline);
  chart_->setTimeline(timeline, 0, lengthOf(log.timeline));
  const QString energy = text::energySummary(report);
  setLook(note_, "small");
  note_->setText(Tr::tr("Recorded on %1").arg(log.hardware) + " (" + text::day(log.date) + ") · " +
                 (log.ending == HeatEnding::Completed && !energy.isEmpty()
                      ? energy
                      : sentences({text::heatSummary(log), energy})));
}

void TemperaturePanel::showReading(const Reading& reading, const Timeline& timeline) {
  const auto whole = [](std::optional<double> value) {
    return value ? text::count(std::lround(*value)) : QString(text::noValue);
  };
  degrees_->setText(whole(reading.celsius) + " °C");
  power_->setText(Tr::tr("%1 W · %2 MHz").arg(whole(reading.watts), whole(reading.megahertz)));
  setLook(limit_, reading.throttle == Throttle::Heat ? "bad" : "small");
  if (reading.throttle == Throttle::Heat) {
    limit_->setText(Tr::tr("Throttled: too hot"));
  } else if (reading.throttle == Throttle::Power) {
    limit_->setText(Tr::tr("Throttled: power limit"));
  } else {
    limit_->setText(Tr::tr("Slows down at %1").arg(whole(timeline.slowdownCelsius) + " °C"));
  }
}

void TemperaturePanel::pressHeatButton() {
  const Report* report = loggedReport();
  if (!report) {
    showHeatTestDialog(lab_, this);
  } else if (replay_.state() == QAbstractAnimation::Running) {
    replay_.stop();
  } else {
    // The animation counts readings, so that it repaints only when there is a new one. It plays at
    // four times real speed.
    const double seconds = std::min(lengthOf(required(report->heat).timeline), 1e5);
    replay_.setStartValue(0);
    replay_.setEndValue(static_cast<int>(seconds / secondsBetweenReadings));
    replay_.setDuration(static_cast<int>(250 * seconds));
    replay_.start();
  }
}

}  // namespace gpulab
