#include "ui/pages/threads/threads_page.h"

#include "gpu/run/relabel.h"
#include "ui/pages/threads/cost_view.h"
#include "ui/pages/threads/source_listing.h"
#include "ui/pages/threads/thread_view.h"
#include "ui/state/lab.h"
#include "ui/text/comments.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// The values with the experiment's size for tracing applied, or unchanged if that size would break
// one of the experiment's limits.
Parameters enlarged(const Experiment& experiment, const Parameters& values) {
  try {
    return experiment.change(values, experiment.traceAt);
  } catch (const Error&) {
    return values;
  }
}

}  // namespace

ThreadsPage::ThreadsPage(Lab& lab, const PageOptions& options)
    : lab_(lab),
      debugger_(lab.replays),
      opening_(options.opensAtMemoryCost ? Debugger::Opening::CostliestAccess
                                         : Debugger::Opening::FirstStep),
      source_(new SourceListing),
      view_(new ThreadView(debugger_, PlaybackBar::Buttons::All)) {
  simulatedSize_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  variants_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  findings_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  view_->setShowsCost(options.opensAtMemoryCost);
  layOut(options.opensAtMemoryCost);

  for (const auto signal : {&SourceListing::clicked, &SourceListing::activated})
    connect(source_, signal, this,
            [this](const QModelIndex& index) { debugger_.goToLine(index.row() + 1); });
  connect(findings_, &QComboBox::activated, &debugger_, &Debugger::goToFinding);
  connect(variants_, &QComboBox::activated, this,
          [this] { lab_.selection.setFocus(variants_->currentData().toString()); });
  connect(enlarge_, &QPushButton::clicked, this, [this] {
    lab_.selection.chooseParameters(
        enlarged(lab_.selection.experiment(), lab_.selection.parameters()));
  });
  follow(lab.selection, lab.runs, lab.simulations, debugger_, *view_);
}

// The view refers to debugger_, so delete it now. ~QWidget would do it after debugger_ has been
// destroyed.
ThreadsPage::~ThreadsPage() { delete view_; }

// A slide is too narrow for the source to stand beside the picture.
void ThreadsPage::layOut(bool isForSlide) {
  auto* side = new QVBoxLayout;
  side->setSpacing(4);
  for (QWidget* widget : std::initializer_list<QWidget*>{variants_, findings_, source_,
                                                         simulatedSize_, enlarge_, caveat_})
    side->addWidget(widget, widget == source_ ? 1 : 0);
  auto* whole = new QBoxLayout(isForSlide ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
  whole->setSpacing(isForSlide ? 2 : 16);
  whole->addLayout(side, isForSlide ? 1 : 5);
  whole->addWidget(view_, isForSlide ? 6 : 7);
  makeCard(this)->addLayout(whole);
  omit(Omitted::FromSlidesAndPictures, {enlarge_});
  omit(Omitted::UnderText, {variants_, findings_, caveat_});
}

// Requests a trace of the variant in focus or, if that cannot be traced, of the first kernel that
// can.
SimulationRequest ThreadsPage::request() const {
  const Experiment& experiment = lab_.selection.experiment();
  const Variant* variant =
      lab_.selection.focus().isEmpty() ? nullptr : &experiment.variant(lab_.selection.focus());
  if (!variant || isUserVariant(variant->id) || !canTrace(*variant)) {
    variant = &*std::ranges::find_if(experiment.variants, [](const Variant& each) {
      return each.role == Role::Kernel && canTrace(each);
    });
  }
  return SimulationRequest::traceOf(experiment, *variant, lab_.selection.parameters());
}

void ThreadsPage::openCurrentRun() {
  request_ = request();
  userKernel_ = isUserVariant(lab_.selection.focus()) ? lab_.userKernel.onShow() : nullptr;
  const auto traced = userKernel_ ? nullptr : lab_.simulations.traced(request_);
  const std::shared_ptr<const void> wanted =
      userKernel_ ? std::shared_ptr<const void>(userKernel_) : traced;
  if (std::exchange(openedRun_, wanted) == wanted) return;

  problem_ = userKernel_ ? userKernel_->problem : traced ? traced->problem : std::nullopt;
  log_ = userKernel_ ? userKernel_->log : traced ? traced->log : RunLog();
  sourceShown_.clear();
  wantedMoment_ = slideMoment_;
  view_->pause();
  debugger_.open(userKernel_ ? userKernel_->archive
                 : traced    ? traced->archive
                             : nullptr,
                 log_.findings, opening_);
}

void ThreadsPage::showMoment(const QMap<QString, int>& moment) {
  wantedMoment_ = slideMoment_ = moment;
  markStale();
}

// The recording arrives from the worker thread and opens at its default step, so a slide's step can
// only be sought after that.
void ThreadsPage::goToWantedMoment() {
  if (!debugger_.recording() || debugger_.busy()) return;
  const auto last = static_cast<int>(debugger_.recording()->steps.size()) - 1;
  if (wantedMoment_.contains("step")) debugger_.seek(std::min(wantedMoment_["step"], last));
  if (wantedMoment_.contains("line")) debugger_.goToLine(wantedMoment_["line"]);
  wantedMoment_.clear();
}

void ThreadsPage::refresh() {
  openCurrentRun();
  goToWantedMoment();
  refreshChoices();
  const Experiment& experiment = lab_.selection.experiment();
  const QString waiting = lab_.runs.running()
                              ? Tr::tr("The simulator starts when the run has ended…")
                              : Tr::tr("Simulating…");
  const ThreadView::OwnerTexts remarks{
      .headline = !openedRun_           ? waiting
                  : debugger_.finding() ? QString()
                                        : Tr::tr("No thread got as far as its first line"),
      .note = problem_ ? text::describe(*problem_) : QString(),
      .advice = advice(),
      .userNumber = userNumbers()};
  view_->refresh(remarks);

  const QString text =
      userKernel_
          ? userKernel_->file.text
          : text::localSourceLines(experiment.variant(request_.variants.first()).source).join('\n');
  // The cost notes are translated, and appear only in the Memory cost view, so the key changes with
  // the language and with that view.
  const QString key = text + Tr::tr("Source code") + (view_->showsCost() ? "+" : "");
  if (std::exchange(sourceShown_, key) != key)
    source_->setSource(text, view_->showsCost() ? log_.byLine : QMap<int, Counters>());
  source_->setAccessibleName(Tr::tr("Source code"));
  const Finding* finding = debugger_.finding();
  source_->showLine(finding                ? finding->line()
                    : debugger_.location() ? debugger_.location()->where.line
                                           : 0,
                    finding != nullptr);

  simulatedSize_->setText(
      Tr::tr("Simulated at %1")
          .arg(userKernel_ ? userKernel_->file.describe(userKernel_->report.results.isEmpty()
                                                            ? userKernel_->file.parameters
                                                            : userKernel_->report.parameters)
                           : text::sizeOf(experiment, request_.parameters)));
  showText(caveat_, view_->showsCost() && log_.total[Count::SharedRequests] > 0
                        ? text::mergedLoadsCaveat()
                        : QString());
}

void ThreadsPage::refreshChoices() {
  const Experiment& experiment = lab_.selection.experiment();
  variants_->setAccessibleName(Tr::tr("Variant"));
  variants_->clear();
  if (const auto userKernel = lab_.userKernel.onShow())
    variants_->addItem(text::nameOf(userKernel->file), userVariant().id);
  for (const Variant& each : experiment.variants) {
    if (canTrace(each)) variants_->addItem(translated(each.name), each.id);
  }
  variants_->setCurrentIndex(userKernel_ ? 0 : variants_->findData(request_.variants.first()));

  findings_->setAccessibleName(Tr::tr("Findings"));
  findings_->setPlaceholderText(Tr::tr("Findings"));
  findings_->clear();
  for (const Finding& finding : debugger_.findings()) {
    findings_->addItem(text::titleOf(finding));
  }
  findings_->setCurrentIndex(debugger_.findingIndex());
  findings_->setVisible(findings_->count() > 0);

  const Parameters full = enlarged(experiment, request_.parameters);
  enlarge_->setVisible(!userKernel_ &&
                       2 * experiment.work(request_.parameters) < experiment.work(full));
  enlarge_->setText(Tr::tr("Fill the warps: go to %1").arg(text::sizeOf(experiment, full)));
  enlarge_->setEnabled(!lab_.runs.running());
}

// Suggests the next variant of the ladder, if it cures the waste in the current access.
QString ThreadsPage::advice() const {
  const Scene scene{.recording = debugger_.recording(), .step = debugger_.step()};
  const debugger::Touch* touch =
      scene.recording && !userKernel_ ? costliestTouchOf(scene) : nullptr;
  if (!touch) return {};
  const bool inShared = scene.recording->arrays[touch->array].isShared();
  if (inShared != (touch->kind == sim::Access::Kind::Load)) return {};
  for (const Variant& each : lab_.selection.experiment().variants) {
    if (each.previous == request_.variants.first() &&
        each.metric == (inShared ? Metric::PassesPerRead : Metric::SectorsPerWrite))
      return Tr::tr("Try “%1”. %2.").arg(translated(each.name), translated(each.idea));
  }
  return {};
}

// For a user's matrix the kernel moves indices, not the numbers, and this maps an index back to its
// number. A matrix that is cut down for the simulator keeps its top left corner.
std::function<QString(qint64)> ThreadsPage::userNumbers() const {
  const std::shared_ptr<const UserMatrix> matrix = lab_.selection.matrix();
  if (userKernel_ || !matrix || matrix->isPicture() || !usesUserMatrix(request_.parameters))
    return {};
  return [matrix, width = request_.parameters["width"].toLongLong()](qint64 index) {
    const bool isInside =
        index >= 0 && index / width < matrix->rows && index % width < matrix->columns;
    return isInside ? QString::fromLatin1(
                          matrix->numberAt(index / width * matrix->columns + index % width))
                    : "?";
  };
}

}  // namespace gpulab
