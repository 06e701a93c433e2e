#include "ui/pages/time/time_page.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <algorithm>

#include "gpu/required.h"
#include "gpu/results/recordings.h"
#include "gpu/run/obstacle.h"
#include "gpu/run/simulate.h"
#include "ui/pages/time/result_table.h"
#include "ui/pages/time/time_rows.h"
#include "ui/state/lab.h"
#include "ui/text/counts.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

const Result* firstWith(const Report& report, Code code) {
  const auto found = std::ranges::find_if(report.results, [&](const Result& result) {
    return result.reason && result.reason->code == code;
  });
  return found == report.results.end() ? nullptr : &*found;
}

bool hasTimedKernel(const Report& report) {
  return std::ranges::any_of(report.results, [&](const Result& each) {
    return each.timed() &&
           experimentNamed(report.experiment).variant(each.variant).role != Role::Cpu;
  });
}

bool simulatorIsChosen(const Lab& lab) {
  const DeviceInfo* device = lab.devices.current();
  return device && device->kind == DeviceKind::Simulator;
}

}  // namespace

TimePage::TimePage(Lab& lab, Settings& settings, const PageOptions& options)
    : lab_(lab),
      scroller_(new QScrollArea),
      chart_(new TimeChart),
      table_(new ResultTable),
      explainsGains_(options.explainsGains) {
  chart_->setObjectName("timeChart");
  QVBoxLayout* column = makeCard(this);
  column->addWidget(headline_);
  column->addLayout(makeRow({verified_, provenance_}, 16));
  column->addWidget(twoMachines_);
  column->addWidget(failure_);
  // The chart scrolls, since an experiment with many variants is taller than a small window.
  scroller_->setWidget(chart_);
  scroller_->setWidgetResizable(true);
  scroller_->setFrameShape(QFrame::NoFrame);
  scroller_->setFocusPolicy(Qt::NoFocus);
  scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  chart_->setAutoFillBackground(false);
  column->addWidget(scroller_, 1);
  column->addWidget(table_, 1);
  column->addWidget(notes_);
  column->addWidget(published_);
  column->addLayout(makeRow({nearest_, shrink_, runSlow_, checkAll_, nullptr}));
  column->addWidget(footnote_);
  column->addLayout(makeRow({nullptr, pinned_, logAxis_, showTable_, copy_}, 4));
  omit(Omitted::FromSlidesAndPictures, {copy_, showTable_});
  omit(Omitted::UnderText,
       {headline_, verified_, provenance_, twoMachines_, footnote_, pinned_, published_, logAxis_});
  watchScrolling();
  table_->hide();
  failure_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  failure_->setMaximumHeight(120);
  failure_->setAlignment(Qt::AlignTop);

  logAxis_->setCheckable(true);
  logAxis_->setChecked(settings.logAxis());
  showTable_->setCheckable(true);
  pinned_->setCheckable(true);
  pinned_->setChecked(options.pinnedCopies);
  connect(pinned_, &QPushButton::toggled, this, &Panel::markStale);
  connect(logAxis_, &QPushButton::toggled, this, [this, &settings](bool log) {
    settings.setLogAxis(log);
    markStale();
  });
  connect(showTable_, &QPushButton::toggled, this, &Panel::markStale);
  connect(copy_, &QPushButton::clicked, this, [this] {
    table_->setReport(shown());
    table_->copy();
  });
  connect(nearest_, &QPushButton::clicked, this, [this] {
    if (const Preset* nearest = nearestRecording())
      lab_.selection.chooseParameters(lab_.selection.experiment().valuesOf(nearest->id));
  });
  connect(shrink_, &QPushButton::clicked, this,
          [this] { lab_.selection.chooseParameters(sizeThatRuns()); });
  connect(checkAll_, &QPushButton::clicked, this, [this] {
    lab_.runs.runAlso(sampledVariants(lab_.history.report()), {}, CheckLevel::All);
  });
  connect(runSlow_, &QPushButton::clicked, this,
          [this] { lab_.runs.runAlso({firstSlowVariant()}); });
  follow(lab.selection, lab.devices, lab.history, lab.runs, lab.simulations);
  connect(&lab.runs, &Runs::progressed, this, [this] {
    if (std::exchange(measuring_, lab_.runs.progress().variant) != lab_.runs.progress().variant)
      markStale();
  });
}

void TimePage::watchScrolling() {
  // The chart keeps its headings and its axis in the visible part, so it must repaint on scrolling.
  connect(scroller_->verticalScrollBar(), &QScrollBar::valueChanged, chart_->viewport(),
          qOverload<>(&QWidget::update));
  connect(&lab_.runs, &Runs::started, this, [this] {
    const Request* request = lab_.runs.measuring();
    toReveal_ = request && !request->heat ? request->variants : QStringList();
  });
  // Notes that come after the last result take room from the chart.
  connect(scroller_->verticalScrollBar(), &QScrollBar::rangeChanged, this,
          &TimePage::revealHeadlinedRow, Qt::QueuedConnection);
  for (const QScrollBar* bar : {scroller_->verticalScrollBar(), table_->verticalScrollBar()})
    connect(bar, &QScrollBar::actionTriggered, this, [this] { toReveal_.clear(); });
}

void TimePage::revealHeadlinedRow() {
  if (lab_.runs.running()) return;
  const Report& report = lab_.history.report();
  const Result* named = text::headlinedResult(report);
  if (!named || !toReveal_.contains(named->variant) || !headline_->isVisible()) return;
  if (table_->isVisible()) {
    toReveal_.clear();
    return table_->reveal(static_cast<int>(named - report.results.data()));
  }

  const QList<TimeRow>& rows = chart_->rows();
  const auto row =
      std::ranges::find(rows, text::variantName(report, named->variant), &TimeRow::name);
  if (row == rows.end()) return;
  const QRect area = chart_->areaOfRow(row - rows.begin());
  scroller_->ensureVisible(0, area.center().y(), 0, area.height() / 2 + 1);
}

Report TimePage::shown() const {
  return pinned_->isChecked() ? lab_.history.report().withPinnedCopies() : lab_.history.report();
}

void TimePage::refreshSwitches() {
  pinned_->setText(Tr::tr("Pinned"));
  pinned_->setToolTip(
      asToolTip(Tr::tr("Copy from pinned (page-locked) host memory, which the GPU reaches "
                       "directly, instead of ordinary pageable memory")));
  pinned_->setVisible(lab_.history.report().withPinnedCopies() != lab_.history.report());
  logAxis_->setText(Tr::tr("Log axis"));
  showTable_->setText(Tr::tr("Table"));
  copy_->setText(Tr::tr("Copy"));
  copy_->setToolTip(Tr::tr("Copy the table, ready to paste into a spreadsheet"));
  copy_->setEnabled(!lab_.history.report().results.isEmpty());
}

void TimePage::refresh() {
  const Report report = shown();
  // Recordings and saved results appear without a run.
  const std::pair subject(report.experiment, report.parameters);
  if (std::exchange(subject_, subject) != subject)
    toReveal_ = lab_.selection.experiment().defaultVariants() << userVariant().id;
  headline_->setText(headline());
  const text::Verification verification = text::verification(report);
  showText(verified_, verification.text);
  setLook(verified_, verification.good ? "good" : "bad");
  provenance_->setText(text::provenance(report.results));
  showText(twoMachines_, text::localCpuBesideRecording(report));
  const auto counts =
      explainsGains_ && hasSimulatedMetrics(lab_.selection.experiment()) && hasTimedKernel(report)
          ? lab_.simulations.counts(lab_.selection.experiment(), report.parameters)
          : nullptr;
  showText(notes_, text::simulatorNotes(report));
  showText(published_, text::published(report));
  const auto failed = std::ranges::find(report.results, Status::Failed, &Result::status);
  showText(failure_,
           failed == report.results.end() ? QString() : text::describe(required(failed->reason)));

  failure_->setToolTip(asToolTip(failure_->text()));

  refreshSwitches();
  refreshSuggestions();

  // The simulator gives counts and no times, so its results are always shown as a table.
  const bool simulated = !text::countsOf(report).isEmpty();
  const bool asTable = simulated || showTable_->isChecked();
  showTable_->setVisible(!simulated);
  logAxis_->setVisible(!simulated);
  footnote_->setText(
      simulated
          ? Tr::tr(
                "Loads and stores count one for each warp. The Threads page shows them one by one.")
          : footnote(counts.get()));
  scroller_->setVisible(!asTable);
  table_->setVisible(asTable);
  logAxis_->setEnabled(!asTable);
  chart_->setAccessibleName(Tr::tr("Time of each variant"));
  chart_->setAccessibleDescription(headline_->text());
  table_->setAccessibleName(chart_->accessibleName());
  if (asTable) {
    table_->setReport(report);
  } else {
    chart_->setRows(timeRows(lab_, report, counts ? counts->byVariant : QMap<QString, Counters>(),
                             explainsGains_ ? GainsShown::All : GainsShown::WithACause),
                    text::throughputUnit(lab_.selection.experiment().unit),
                    logAxis_->isChecked() ? TimeChart::Axis::Logarithmic : TimeChart::Axis::Linear);
  }
  if (!toReveal_.isEmpty()) QTimer::singleShot(0, this, &TimePage::revealHeadlinedRow);
}

QString TimePage::headline() const {
  // Hold the headline back until every variant has a result, since its "best CPU code" could still
  // change.
  if (const Request* request = lab_.runs.measuring()) {
    const bool pending = std::ranges::any_of(
        request->variants, [this](const QString& id) { return !lab_.history.report().find(id); });
    if (pending)
      return simulatorIsChosen(lab_) ? Tr::tr("Simulating…")
                                     : Tr::tr("Verifying and timing each variant…");
  }
  if (QString text = text::headline(shown()); !text.isEmpty()) return text;
  if (!lab_.history.report().results.isEmpty())
    return Tr::tr("No variant was timed; each row says why");
  if (lab_.selection.variants().isEmpty())
    return Tr::tr("Tick a variant on the left, then press Run");
  return Tr::tr("Press Run to measure these parameters");
}

QString TimePage::footnote(const SimulationResult* counts) const {
  const bool bars = !showTable_->isChecked() &&
                    std::ranges::any_of(lab_.history.report().results, &Result::timed);
  QStringList parts;
  if (lab_.history.showsRecording()) {
    parts << Tr::tr("This is a recording. Press Run to measure on this machine.");
  } else if (bars) {
    parts << Tr::tr("Bars are medians, whiskers are quartiles.");
  }
  const QString baseline = text::baseline(lab_.history.report());
  parts << baseline;
  // The chart says this above its column, but the table has no room for it there.
  if (showTable_->isChecked() && !baseline.isEmpty())
    parts << Tr::tr("Speed-ups include the copies.");
  if (shown() != lab_.history.report()) parts << text::pinnedNote();
  if (bars && counts) {
    parts << Tr::tr("Gains are over the step before; causes are simulated at %1.")
                 .arg(text::sizeOf(lab_.selection.experiment(), counts->parameters));
  } else if (bars && explainsGains_ && hasGains(lab_.history.report())) {
    parts << Tr::tr("Gains are over the step before.");
  }
  return sentences(parts);
}

void TimePage::refreshSuggestions() {
  const Preset* nearest = nearestRecording();
  nearest_->setVisible(nearest != nullptr);
  if (nearest)
    nearest_->setText(Tr::tr("Go to the nearest recorded size: %1").arg(translated(nearest->name)));
  const Parameters fits = sizeThatRuns();
  shrink_->setVisible(fits != lab_.selection.parameters());
  shrink_->setText(Tr::tr("Go to a size that the simulator can run: %1")
                       .arg(text::sizeOf(lab_.selection.experiment(), fits)));
  const QString slow = firstSlowVariant();
  runSlow_->setVisible(!slow.isEmpty());
  if (!slow.isEmpty())
    runSlow_->setText(
        Tr::tr("Run “%1” anyway").arg(text::variantName(lab_.history.report(), slow)));
  checkAll_->setVisible(!sampledVariants(lab_.history.report()).isEmpty() &&
                        simulatorIsChosen(lab_));
  checkAll_->setText(Tr::tr("Check every block"));
  for (QPushButton* offer : {nearest_, shrink_, runSlow_, checkAll_})
    offer->setEnabled(!lab_.runs.running());
}

const Preset* TimePage::nearestRecording() const {
  const Report& report = lab_.history.report();
  const bool unrecorded = report.results.isEmpty() && !lab_.history.showsRecording() &&
                          !lab_.runs.running() && lab_.devices.current() &&
                          lab_.devices.current()->kind == DeviceKind::Recorded;
  if (!unrecorded && !firstWith(report, Code::NotRecorded)) return nullptr;
  return &recordings::nearest(lab_.selection.experiment(), report.parameters);
}

Parameters TimePage::sizeThatRuns() const {
  const Parameters& parameters = lab_.selection.parameters();
  const QStringList& variants = lab_.selection.variants();
  if (!lab_.devices.current() || lab_.devices.current()->kind != DeviceKind::Simulator)
    return parameters;
  return sizeThatFits(lab_.selection.experiment(), parameters,
                      runnableOn(*lab_.devices.current(), lab_.selection.experiment(), variants));
}

// The first variant that was skipped as too slow and can be run anyway. A recorded result cannot be
// run again. The comparison also leaves out a TooSlow problem that has details, such as "explodes",
// which the runner would skip again.
QString TimePage::firstSlowVariant() const {
  for (const Result& result : lab_.history.report().results) {
    if (result.reason == Problem{Code::TooSlow} && result.source != Source::Recorded)
      return result.variant;
  }
  return {};
}

}  // namespace gpulab
