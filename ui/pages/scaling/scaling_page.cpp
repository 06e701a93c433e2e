#include "ui/pages/scaling/scaling_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include "ui/pages/scaling/curves.h"
#include "ui/state/lab.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/sweeps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Formats a value for the text field, shortening a power of ten from 10000 up to the form 1e4.
QString asTyped(qint64 value) {
  const QString digits = QString::number(value);
  const qsizetype zeros = digits.size() - 1;
  return zeros > 3 && digits == "1" + QString(zeros, '0') ? QString("1e%1").arg(zeros) : digits;
}

// Why some points are missing, each reason once.
QString gapsIn(const Sweep& sweep) {
  QStringList reasons;
  for (const Result& result : sweep.results()) {
    if (result.reason) reasons << text::brief(*result.reason);
  }
  reasons.removeDuplicates();
  return reasons.isEmpty() ? QString() : Tr::tr("Missing points: %1.").arg(reasons.join("; "));
}

}  // namespace

ScalingPage::ScalingPage(Lab& lab) : lab_(lab), values_(new QLineEdit), chart_(new ScalingChart) {
  values_->setObjectName("sweepValues");
  chart_->setObjectName("scalingChart");
  keys_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  overlay_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  overlay_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  QVBoxLayout* column = makeCard(this);
  column->addWidget(headline_);
  column->addWidget(provenance_);
  column->addLayout(makeRow({keys_, values_, start_}));
  column->addWidget(message_);
  column->addSpacing(4);
  column->addWidget(chart_, 1);
  column->addLayout(makeRow({overlay_, throughput_, withCopies_, copy_}, 4));
  column->addWidget(footnote_);
  omit(Omitted::FromSlidesAndPictures, {keys_, values_, start_, overlay_, copy_});
  omit(Omitted::UnderText, {footnote_, provenance_, throughput_, withCopies_});

  for (QPushButton* toggle : {throughput_, withCopies_}) {
    toggle->setCheckable(true);
    connect(toggle, &QPushButton::toggled, this, &Panel::markStale);
  }
  connect(overlay_, &QComboBox::activated, this, &Panel::markStale);
  connect(keys_, &QComboBox::activated, this, [this] {
    values_->setModified(false);
    problem_.reset();
    markStale();
  });
  connect(start_, &QPushButton::clicked, this, &ScalingPage::start);
  connect(&lab, &Lab::sweepWanted, this, [this] {
    if (!inSight_) return;
    refreshForm();
    start();
  });
  connect(values_, &QLineEdit::returnPressed, this, &ScalingPage::start);
  connect(copy_, &QPushButton::clicked, this, [this] {
    QGuiApplication::clipboard()->setText(
        text::tabSeparated(text::sweepTable(tickedSweep(), text::Reader::Spreadsheet)));
  });
  follow(lab.selection, lab.devices, lab.history, lab.runs);
}

// The sweep with only the ticked variants, so that the headline and the crossover marks refer only
// to curves that are drawn.
Sweep ScalingPage::tickedSweep() const {
  Sweep sweep = lab_.history.sweep();
  for (Report& point : sweep.points)
    point.results.removeIf(
        [this](const Result& each) { return !lab_.selection.variants().contains(each.variant); });
  return sweep;
}

void ScalingPage::refresh() {
  refreshForm();
  const Sweep sweep = tickedSweep();
  const QString headline = text::headline(sweep);
  headline_->setText(
      lab_.runs.sweeping() ? Tr::tr("Measuring one point after another…")
      : headline.isEmpty()
          ? Tr::tr(
                "No times to draw: tick a variant, choose a device that has times, and run a sweep")
          : headline);
  provenance_->setText(text::provenance(sweep.results()));
  const Sweep* overlay = refreshOverlays(sweep);
  chart_->setAccessibleName(Tr::tr("Scaling"));
  chart_->setAccessibleDescription(headline_->text());
  chart_->setContent(
      curvesOf(sweep, overlay,
               {lab_.selection.variants(), throughput_->isChecked(), withCopies_->isChecked()}));

  throughput_->setText(Tr::tr("Throughput"));
  withCopies_->setText(Tr::tr("With copies"));
  copy_->setText(Tr::tr("Copy"));
  footnote_->setText(
      sentences(
          {Tr::tr("Points are medians, whiskers are quartiles, and dashed lines are recorded."),
           overlay ? Tr::tr("Dotted lines are the sweep laid over.") : QString(), gapsIn(sweep)}) +
      "\n" + text::heldFixed(sweep));
}

void ScalingPage::refreshForm() {
  const Sweep shown = lab_.history.sweep();
  // Reset the form when the experiment changes, or when a sweep over another parameter is shown,
  // such as one just opened from a file.
  const bool another = experiment_ != &lab_.selection.experiment() ||
                       (shownKey_ != shown.key && shown.key != keys_->currentData());
  experiment_ = &lab_.selection.experiment();
  shownKey_ = shown.key;
  if (another) {
    values_->setModified(false);
    problem_.reset();
  }
  const QString key = another ? shown.key : keys_->currentData().toString();
  keys_->clear();
  for (const Parameter* parameter : sweepable(*experiment_))
    keys_->addItem(translated(parameter->label), parameter->key);
  keys_->setCurrentIndex(keys_->findData(key));
  if (!values_->isModified()) suggestValues();

  keys_->setAccessibleName(Tr::tr("Parameter to vary"));
  values_->setAccessibleName(Tr::tr("Its values"));
  start_->setText(Tr::tr("Run sweep"));
  start_->setEnabled(lab_.devices.current() && !lab_.runs.running() &&
                     !lab_.selection.variants().isEmpty());
  Problem problem = problem_.value_or(Problem{});
  if (problem.details.has(key::field)) problem.details.set(key::field, keys_->currentText());
  showText(message_, problem_ ? text::describe(problem) : QString());
  setLook(values_, problem_ ? "bad" : "");
}

void ScalingPage::suggestValues() {
  QStringList values;
  for (const qint64 value : defaultSweepValues(*experiment_, lab_.selection.parameters(),
                                               keys_->currentData().toString()))
    values << asTyped(value);

  values_->setText(values.join(", "));
  values_->setCursorPosition(0);
}

const Sweep* ScalingPage::refreshOverlays(const Sweep& shown) {
  const Sweep chosen = overlays_.value(overlay_->currentIndex() - 1);
  overlays_ = lab_.history.sweeps().mid(1);
  overlays_.removeIf(
      [&](const Sweep& each) { return each.key != shown.key || each.results().isEmpty(); });
  overlay_->setAccessibleName(Tr::tr("Lay another sweep over this one"));
  overlay_->clear();
  overlay_->addItem(overlay_->accessibleName() + "…");
  for (const Sweep& each : std::as_const(overlays_)) {
    const QTime time = each.results().first().date.toLocalTime().time();
    overlay_->addItem(text::provenance(each.results()) + " · " + time.toString("HH:mm"));
  }
  const qsizetype index = overlays_.indexOf(chosen);
  overlay_->setCurrentIndex(static_cast<int>(index) + 1);
  overlay_->setEnabled(!overlays_.isEmpty());
  return index < 0 ? nullptr : &overlays_[index];
}

void ScalingPage::setInSight(bool inSight) {
  if (std::exchange(inSight_, inSight) != inSight) lab_.selection.countScalingPage(inSight);
}

void ScalingPage::showEvent(QShowEvent* event) {
  Panel::showEvent(event);
  setInSight(true);
}

void ScalingPage::hideEvent(QHideEvent*) { setInSight(false); }

void ScalingPage::start() {
  if (!start_->isEnabled()) return;
  problem_.reset();
  try {
    const QString key = keys_->currentData().toString();
    lab_.runs.run(
        Sweeper(lab_.runs.request(), key, parseSweepValues(*experiment_, key, values_->text())));
  } catch (const Error& error) {
    problem_ = error.problem();
  }
  markStale();
}

}  // namespace gpulab
