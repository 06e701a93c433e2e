#include "ui/pages/program/outcome_view.h"

#include <QRegularExpression>
#include <QScrollBar>

#include "ui/pages/program/finding_list.h"
#include "ui/pages/program/input_view.h"
#include "ui/pages/program/verdict.h"
#include "ui/pages/time/result_table.h"
#include "ui/state/lab.h"
#include "ui/text/counts.h"
#include "ui/text/exercise_times.h"
#include "ui/text/grades.h"
#include "ui/text/problems.h"
#include "ui/text/programs.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {

OutcomeView::OutcomeView(Lab& lab)
    : lab_(lab),
      findings_(new FindingList),
      input_(new InputView(lab.document.console())),
      counts_(new ResultTable) {
  auto* remarks = new QVBoxLayout(kernelSummary_);
  remarks->setContentsMargins({});
  remarks->setSpacing(2);
  remarks->addWidget(onGpu_);
  remarks->addWidget(notes_);
  remarks->addLayout(makeRow({data_, chart_, time_, nullptr}, 4));
  remarks->addStretch();

  QVBoxLayout* column = makeCard(this);
  column->setContentsMargins(14, 8, 12, 8);
  column->setSpacing(2);
  column->addWidget(verdict_);
  column->addWidget(setup_, 0, Qt::AlignLeft);
  column->addWidget(tabs_);
  QHBoxLayout* body = makeRow({}, 14);
  for (QWidget* widget :
       std::initializer_list<QWidget*>{findings_, output_, input_, counts_, kernelSummary_}) {
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body->addWidget(widget, widget == kernelSummary_ ? 2 : 3);
  }
  column->addLayout(body, 1);

  tabs_->setObjectName("outcomeTabs");
  tabs_->setDrawBase(false);
  tabs_->setExpanding(false);
  tabs_->setUsesScrollButtons(false);
  for (int tab = Findings; tab <= Counts; ++tab) tabs_->addTab({});
  tabs_->setCurrentIndex(Output);
  output_->setObjectName("programOutput");
  output_->setReadOnly(true);
  output_->setMinimumHeight(40);
  output_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
  output_->setLineWrapMode(QPlainTextEdit::NoWrap);
  counts_->setObjectName("ownCounts");
  counts_->setCompact();
  notes_->setAlignment(Qt::AlignTop);

  for (const auto& [button, page] : {std::pair(data_, "data"), {chart_, "time"}}) {
    connect(button, &QPushButton::clicked, this, [this, id = page] {
      lab_.userKernel.show(lab_.document.latest());
      Q_EMIT lab_.pageWanted(id);
    });
  }
  connect(time_, &QPushButton::clicked, this, [this] { lab_.userKernel.timeExercise(); });
  connect(setup_, &QPushButton::clicked, &lab, &Lab::setupWanted);
  connect(tabs_, &QTabBar::currentChanged, this, &Panel::markStale);
  follow(lab.exerciseTimer, lab.devices, lab.history, lab.runs, lab.document, lab.document.draft(),
         lab.document.console());
}

void OutcomeView::refresh() {
  const EditorDocument& document = lab_.document;
  const Check* found = document.latest().get();
  verdict_->setText(verdictOnDraft(lab_));
  setup_->setText(Tr::tr("Get NVIDIA's compiler") + "…");
  const bool lacksNvcc = found && found->problem && found->problem->code == Code::NoNvcc;
  setup_->setVisible(lacksNvcc);
  verdict_->setVisible(!lacksNvcc);
  findings_->showRun(found);
  refreshTabs();
  refreshOutput();
  input_->refresh();
  refreshKernel(found);
  const bool hasCounts = refreshCounts(found);
  tabs_->setTabEnabled(Counts, hasCounts);

  const bool hasTabs = document.isProgram();
  const auto isOn = [&](Tab tab) { return hasTabs && tabs_->currentIndex() == tab; };
  tabs_->setVisible(hasTabs);
  findings_->setVisible(isOn(Findings) || (!hasTabs && findings_->count() > 0));
  output_->setVisible(isOn(Output));
  input_->setVisible(isOn(Input));
  counts_->setVisible(isOn(Counts) || (!hasTabs && hasCounts));
  kernelSummary_->setVisible(!hasTabs);
}

// Switches to the Output tab when a run starts, and to the Findings tab if it ends with faults.
void OutcomeView::refreshTabs() {
  const EditorDocument& document = lab_.document;
  if (!std::exchange(wasBusy_, document.busy()) && document.busy()) tabs_->setCurrentIndex(Output);
  if (std::exchange(shown_, document.latest()) != document.latest()) {
    const programs::ProgramLog* log = document.latestProgram();
    const bool hasFaults =
        shown_ && (!log || !log->findings.isEmpty() ||
                   std::ranges::count(log->warnings, Cause::GpuError, &Finding::cause) > 0);
    tabs_->setCurrentIndex(hasFaults ? Findings : Output);
  }
  const int count = findings_->count();
  tabs_->setAccessibleName(Tr::tr("Results"));
  tabs_->setTabText(Findings,
                    Tr::tr("Findings") + (count > 0 ? QString("  %1").arg(count) : QString()));
  tabs_->setTabText(Output, Tr::tr("Output"));
  tabs_->setTabText(Input, Tr::tr("Input"));
  tabs_->setTabText(Counts, Tr::tr("Counts"));
}

void OutcomeView::refreshOutput() {
  output_->setAccessibleName(Tr::tr("What the program prints"));
  output_->setPlaceholderText(output_->accessibleName());
  // Laying out a megabyte of text would freeze the window, so only the end of a flood is shown.
  constexpr qsizetype mostShown = 100'000;
  static const QRegularExpression colour("\x1B\\[[0-9;]*m");
  const QString all = lab_.document.console().output();
  const QString text = (all.size() > mostShown ? "…" : "") + all.right(mostShown).remove(colour);
  if (std::exchange(printed_, text) == text) return;
  output_->setPlainText(text.endsWith('\n') ? text.chopped(1) : text);
  output_->verticalScrollBar()->setValue(output_->verticalScrollBar()->maximum());
}

// Returns whether there are any counts to show.
bool OutcomeView::refreshCounts(const Check* found) {
  if (!found || found->problem || !found->clean()) return false;
  if (found->program) {
    counts_->setAccessibleName(Tr::tr("Counts"));
    counts_->setTable(text::countsByKernel(*found->program));
  } else {
    const QString heading = found->file.describe(found->file.parameters);
    counts_->setAccessibleName(Tr::tr("Simulated at %1").arg(heading));
    counts_->setTable(text::countsBesideLadder(*found, heading));
  }
  return counts_->model()->rowCount() > 0;
}

void OutcomeView::refreshKernel(const Check* found) {
  const bool isChecked = found && !found->problem && !found->program;
  QStringList notes = isChecked ? text::notesOn(*found) : QStringList();
  if (isChecked && found->file.exercise && !found->file.isReference())
    notes.prepend(Tr::tr("Points: %1").arg(text::scoreOf(*found)));
  if (isChecked && (found->clean() || found->isOverLimit())) notes << text::costsOf(*found);
  if (isChecked && !found->log.printed.isEmpty())
    notes << "printf: " + found->log.printed.trimmed().left(2000);
  notes.removeAll({});
  showText(notes_, notes.join('\n'));
  notes_->setToolTip(asToolTip(notes_->text()));

  const Result* timed = lab_.userKernel.onGpu();
  showText(onGpu_, isChecked ? timeOnGpu(*found) : QString());
  setLook(onGpu_, timed && timed->reason ? "bad" : "muted");
  data_->setText(Tr::tr("Show its output"));
  data_->setVisible(found && !found->report.results.isEmpty());
  chart_->setText(Tr::tr("Show the chart"));
  chart_->setVisible((timed && timed->timed()) || lab_.exerciseTimer.times());
  time_->setText(Tr::tr("Time it"));
  time_->setToolTip(asToolTip(Tr::tr("This runs the file on the GPU, with all your rights")));
  time_->setVisible(lab_.userKernel.canTimeExercise() && !lab_.exerciseTimer.times() &&
                    !lab_.busy());
}

QString OutcomeView::timeOnGpu(const Check& found) const {
  const Result* timed = lab_.userKernel.onGpu();
  if (const auto& times = lab_.exerciseTimer.times())
    return text::exerciseHeadline(*times, times->sizes.size() - 1);
  if (!timed) {
    const bool hasGpu = lab_.devices.current() && lab_.devices.current()->kind == DeviceKind::Cuda;
    return (mayRunOnGpu(found) || mayBeTimed(found)) && !hasGpu
               ? Tr::tr("These are counts from the simulator. A time needs a CUDA device.")
               : QString();
  }
  const QString size = text::sizeOf(lab_.selection.experiment(), lab_.history.report().parameters);
  if (!timed->reason) return size + " · " + text::provenance(QList{*timed});
  const bool outgrown = timed->status == Status::Wrong && !found.file.followsSize();
  return sentences({size + ": " + text::describe(*timed->reason),
                    outgrown ? Tr::tr("With cover= in place of grid=, the launch follows the size.")
                             : QString()});
}

}  // namespace gpulab
