#include "ui/pages/threads/threads_page.h"

#include <QResource>

#include "ui/pages/threads/array_view.h"
#include "ui/pages/threads/narration.h"
#include "ui/pages/threads/source_lines.h"
#include "ui/pages/threads/strip.h"
#include "ui/pages/threads/thread_picker.h"
#include "ui/pages/threads/transport.h"
#include "ui/state/lab.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// The step that cures what this event wastes.
const Variant* cureFor(const Experiment& experiment, const QString& variant,
                       const Trace::Event& event) {
  const bool inShared = std::ranges::max(event.banks) > 0;
  const bool loads = event.action == Trace::Action::Load;
  if (variant.isEmpty() || !text::isCostly(event) || inShared != loads) return nullptr;
  const auto found = std::ranges::find_if(experiment.variants, [&](const Variant& each) {
    return each.previous == variant &&
           each.metric == (inShared ? Metric::PassesPerRead : Metric::SectorsPerWrite);
  });
  return found == experiment.variants.end() ? nullptr : &*found;
}

// The same values, where the size for watching would pass one of their limits.
Parameters enlarged(const Experiment& experiment, const Parameters& values) {
  try {
    return experiment.change(values, experiment.traceAt);
  } catch (const Error&) {
    return values;
  }
}

}  // namespace

ThreadsPage::ThreadsPage(Lab& lab)
    : lab_(lab),
      picker_(new ThreadPicker),
      transport_(new Transport),
      lanes_(new Strip),
      cost_(new Strip),
      source_(new SourceLines) {
  lanes_->setObjectName("lanes");
  cost_->setObjectName("cost");
  headline_->setAlignment(Qt::AlignTop);
  whereabouts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  variants_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  variants_->setMaximumWidth(300);
  findings_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

  QVBoxLayout* column = makeCard(this);
  column->addWidget(headline_);
  const auto addRow = [&](std::initializer_list<QWidget*> widgets,
                          std::initializer_list<int> stretches) {
    QHBoxLayout* row = makeRow(widgets, 12);
    for (int index = 0; const int stretch : stretches) row->setStretch(index++, stretch);
    column->addLayout(row);
  };
  addRow({whereabouts_, enlarge_, findings_}, {1, 0, 0});
  addRow({variants_, picker_, nullptr}, {100, 0, 1});
  column->addSpacing(4);
  column->addLayout(arrayRow_, 7);
  column->addSpacing(4);
  addRow({transport_, lanes_, cost_}, {1, 1, 1});
  column->addSpacing(2);
  column->addWidget(note_);
  column->addWidget(source_, 3);
  column->addWidget(caveat_);
  omit(Omitted::AwayFromDesk, {picker_, enlarge_});
  listen();
}

// The views refer to the playhead.
ThreadsPage::~ThreadsPage() { qDeleteAll(arrays_); }

void ThreadsPage::listen() {
  const auto steer = [this](const auto& move) {
    move();
    finding_ = -1;
    chosenCell_.reset();
    showMoment();
  };
  connect(transport_, &Transport::moved, this,
          [=, this](int position) { steer([&] { playhead_.seek(position); }); });
  connect(picker_, &ThreadPicker::picked, this, [=, this](const Playhead::Filter& filter) {
    steer([&] { playhead_.setFilter(filter); });
  });
  for (const auto signal : {&SourceLines::clicked, &SourceLines::activated}) {
    connect(source_, signal, this, [=, this](const QModelIndex& index) {
      steer([&] { playhead_.jumpToLine(index.row() + 1); });
    });
  }
  connect(findings_, &QComboBox::activated, this, &ThreadsPage::showFinding);
  connect(variants_, &QComboBox::activated, this,
          [this] { lab_.selection.setFocus(variants_->currentData().toString()); });
  connect(enlarge_, &QPushButton::clicked, this, [this] {
    lab_.selection.chooseParameters(
        enlarged(lab_.selection.experiment(), lab_.selection.parameters()));
  });
  follow(lab_.selection, lab_.runs, lab_.simulations);
}

// The variant in focus, or else the first step of the ladder.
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

void ThreadsPage::refresh() {
  request_ = request();
  userKernel_ = isUserVariant(lab_.selection.focus()) ? lab_.userKernel.onShow() : nullptr;
  const auto traced = userKernel_ ? nullptr : lab_.simulations.traced(request_);
  problem_ = userKernel_ ? userKernel_->problem : traced ? traced->problem : std::nullopt;
  std::shared_ptr<const Trace> wanted;
  if (userKernel_) wanted = {userKernel_, &userKernel_->trace};
  if (traced) wanted = {traced, &traced->trace};
  if (wanted != trace_) adopt(wanted);
  const Trace& trace = playhead_.trace();
  refreshChoices();
  picker_->offer(trace);
  source_->setAccessibleName(Tr::tr("Source code"));
  source_->setSource(
      userKernel_ ? userKernel_->file.text
                  : QResource(lab_.selection.experiment().variant(request_.variants.first()).source)
                        .uncompressedData()
                        .trimmed(),
      trace.log.byLine);
  for (ArrayView* view : std::as_const(arrays_)) view->setAccessibleName(view->title());
  showText(caveat_,
           sentences({showsEverything()
                          ? QString()
                          : Tr::tr("This run is too large to draw in full. Choose a smaller size."),
                      trace.log.total[Count::SharedRequests] > 0 ? text::mergedLoadsCaveat()
                                                                 : QString()}));
  showMoment();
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
  for (const Finding& finding : playhead_.trace().log.findings) {
    findings_->addItem(text::titleOf(finding));
  }
  findings_->setVisible(findings_->count() > 0);

  const Parameters full = enlarged(experiment, request_.parameters);
  enlarge_->setVisible(!userKernel_ &&
                       2 * experiment.work(request_.parameters) < experiment.work(full));
  enlarge_->setText(Tr::tr("Fill the warps: go to %1").arg(text::sizeOf(experiment, full)));
  enlarge_->setEnabled(!lab_.runs.running());
}

void ThreadsPage::adopt(const std::shared_ptr<const Trace>& trace) {
  transport_->pause();
  qDeleteAll(std::exchange(arrays_, {}));
  trace_ = trace;
  playhead_ = Playhead(trace_ ? *trace_ : nothing_);
  const std::vector<Trace::Array>& arrays = playhead_.trace().arrays;
  // In the order in which data flows: inputs, shared memory, and the output last.
  const auto stage = [&](int index) {
    return arrays[index].shared ? 1 : arrays[index].startsEmpty ? 2 : 0;
  };
  QWidget* before = picker_->findChildren<QComboBox*>().last();
  for (int wanted = 0; wanted < 3; ++wanted) {
    for (int index = 0; index < std::ssize(arrays); ++index) {
      if (stage(index) != wanted) continue;
      auto* view = arrays_.emplace_back(new ArrayView(playhead_, index));
      const double aspect = 1.0 * arrays[index].columns / arrays[index].rows;
      arrayRow_->addWidget(view, static_cast<int>(100 * std::sqrt(std::clamp(aspect, 0.5, 4.0))));
      setTabOrder(std::exchange(before, view), view);
      connect(view, &ArrayView::chosen, this, [this, index](int cell) { showAuthor(index, cell); });
    }
  }
  showFinding(playhead_.trace().log.findings.isEmpty() ? -1 : 0);
}

const Finding* ThreadsPage::chosenFinding() const {
  return finding_ < 0 ? nullptr : &playhead_.trace().log.findings[finding_];
}

void ThreadsPage::showFinding(int index) {
  transport_->pause();
  finding_ = index;
  chosenCell_.reset();
  if (const Finding* finding = chosenFinding()) playhead_.jumpTo(*finding);
  showMoment();
}

void ThreadsPage::showAuthor(int array, int cell) {
  transport_->pause();
  finding_ = -1;
  chosenCell_ = {array, cell};
  if (!playhead_.event()) playhead_.setFilter({});
  if (const auto touch = playhead_.authorOf(array, cell)) playhead_.jumpTo(*touch->event);
  showMoment();
}

void ThreadsPage::showMoment() {
  const Trace::Event* event = playhead_.event();
  const Finding* finding = chosenFinding();
  headline_->setText(headline());
  whereabouts_->setText(whereabouts());
  note_->setText(note());
  setLook(note_, finding || problem_ ? "bad" : "muted");
  // Room for two lines each, so that the picture stands still while the sentences change.
  for (QLabel* label : {headline_, note_}) {
    label->ensurePolished();
    const bool wide = label == headline_ ? width() > 1250 : width() > 900;
    label->setMinimumHeight((wide ? 1 : 2) * label->fontMetrics().lineSpacing());
  }
  findings_->setCurrentIndex(finding_);
  picker_->setFilter(playhead_.filter());
  transport_->setPosition(playhead_.position(), playhead_.length());

  const qint64 thread =
      finding && finding->site
          ? indexOf(finding->site->thread, playhead_.trace().launchOf(*finding->site).block)
          : playhead_.filter().thread;
  const int lane = static_cast<int>(thread % sim::warpSize);
  lanes_->showLanes(event, lane);
  cost_->showCost(event);
  source_->showLine(finding ? finding->line()
                    : event ? event->site.line
                            : 0,
                    finding || (event && text::isCostly(*event)));
  for (ArrayView* view : std::as_const(arrays_)) view->present(!finding || finding->site, lane);
}

// An array may be too large to draw, and the steps too many to keep.
bool ThreadsPage::showsEverything() const {
  const Trace& trace = playhead_.trace();
  return !trace.cutShort && !trace.arraysLeftOut;
}

QString ThreadsPage::headline() const {
  if (!trace_)
    return lab_.runs.running() ? Tr::tr("The simulator starts when the run has ended…")
                               : Tr::tr("Simulating…");
  const Trace::Event* event = playhead_.event();
  if (const Finding* finding = chosenFinding()) {
    if (!event || !showsEverything() || finding->cell.isEmpty()) return text::titleOf(*finding);
    return finding->cause == Cause::Unwritten
               ? Tr::tr("The kernel has ended, and the grey cells of the output were never written")
               : Tr::tr("%1: here the warp touches %2").arg(text::titleOf(*finding), finding->cell);
  }
  if (event) return text::narrate(playhead_.trace(), *event);
  return playhead_.trace().events.empty()
             ? Tr::tr("There is nothing to play: no thread got as far as touching memory")
             : Tr::tr("There are no steps of these threads to show");
}

QString ThreadsPage::whereabouts() const {
  QStringList parts;
  if (const Trace::Event* event = playhead_.event()) {
    parts << Tr::tr("Block %1").arg(text::coordinates(event->site.block))
          << Tr::tr("Warp %1").arg(event->warp)
          << Tr::tr("Step %1 of %2")
                 .arg(text::count(playhead_.position() + 1), text::count(playhead_.length()));
  }
  parts << Tr::tr("Simulated at %1")
               .arg(userKernel_ ? userKernel_->file.describe(userKernel_->report.results.isEmpty()
                                                                 ? userKernel_->file.parameters
                                                                 : userKernel_->report.parameters)
                                : text::sizeOf(lab_.selection.experiment(), request_.parameters));
  return parts.join(" · ");
}

QString ThreadsPage::note() const {
  if (problem_) return text::describe(*problem_);
  if (const Finding* finding = chosenFinding()) return text::explain(*finding);
  if (chosenCell_) {
    const auto [array, cell] = *chosenCell_;
    return text::whoTouched(playhead_.trace(), array, cell, playhead_.authorOf(array, cell));
  }
  const Trace::Event* event = playhead_.event();
  const bool wastes = event && text::isCostly(*event) && std::ranges::max(event->banks) == 0;
  const QString waste =
      wastes ? Tr::tr("Pale cells share a sector, and travel unused.") : QString();
  if (const Variant* cure = event && !userKernel_ ? cureFor(lab_.selection.experiment(),
                                                            request_.variants.first(), *event)
                                                  : nullptr)
    return sentences(
        {waste, Tr::tr("Try “%1”. %2.").arg(translated(cure->name), translated(cure->idea))});
  return event ? sentences(
                     {waste, Tr::tr("Click a cell to see who wrote it, or a line to see it run.")})
               : QString();
}

}  // namespace gpulab
