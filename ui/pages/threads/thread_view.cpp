#include "ui/pages/threads/thread_view.h"

#include "ui/diagrams/launch_diagram.h"
#include "ui/pages/threads/array_bar.h"
#include "ui/pages/threads/cost_view.h"
#include "ui/pages/threads/variable_table.h"
#include "ui/state/debugger.h"
#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/steps.h"
#include "ui/text/tr.h"

namespace gpulab {

ThreadView::ThreadView(Debugger& debugger, PlaybackBar::Buttons buttons)
    : debugger_(debugger),
      diagram_(new LaunchDiagram),
      playbackBar_(new PlaybackBar(debugger, buttons)),
      arrayBar_(new ArrayBar(*diagram_)),
      variables_(new VariableTable),
      cost_(new CostView) {
  headline_->setAlignment(Qt::AlignTop);
  note_->setAlignment(Qt::AlignTop);
  block_->setObjectName("block");
  block_->setKeyboardTracking(false);
  blockLabel_->setBuddy(block_);
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  variables_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  calls_->setMaximumWidth(220);
  viewArrays_->setCheckable(true);
  memoryCost_->setCheckable(true);

  QHBoxLayout* controls = makeRow({playbackBar_, blockLabel_, block_, viewArrays_}, 6);
  controls->setStretch(0, 1);
  auto* titleRow = new QWidget;
  QHBoxLayout* titles = makeRow({title_, calls_, undefined_, memoryCost_});
  titles->setStretch(0, 1);
  titleRow->setLayout(titles);
  auto* parts = new QVBoxLayout(body_);
  parts->setContentsMargins({});
  parts->setSpacing(2);
  parts->addWidget(diagram_, 9);
  parts->addWidget(arrayBar_);
  parts->addLayout(controls);
  parts->addWidget(titleRow);
  parts->addWidget(variables_, 4);
  parts->addWidget(cost_);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(2);
  column->addWidget(headline_);
  column->addWidget(note_);
  column->addWidget(body_, 1000);
  column->addStretch(1);
  omit(Omitted::FromSlidesAndPictures, {blockLabel_, block_, viewArrays_, arrayBar_});
  omit(Omitted::UnderText, {titleRow});
  connectSignals();
}

void ThreadView::connectSignals() {
  const auto openBlock = [this](qint64 block) {
    if (debugger_.recording()) debugger_.goToBlock(debugger_.recording()->start.launch, block);
  };
  connect(diagram_, &LaunchDiagram::threadChosen, &debugger_, &Debugger::followThread);
  connect(diagram_, &LaunchDiagram::blockChosen, this, openBlock);
  connect(block_, &QSpinBox::valueChanged, this, openBlock);
  connect(diagram_, &LaunchDiagram::elementChosen, this, &ThreadView::pause);
  connect(diagram_, &LaunchDiagram::elementChosen, &debugger_, &Debugger::goToWriter);
  connect(cost_, &CostView::costliestWanted, &debugger_, &Debugger::goToCostliestAccess);
  for (const auto signal : {&QTableView::clicked, &QTableView::activated})
    connect(variables_, signal, this,
            [this](const QModelIndex& cell) { debugger_.followThread(cell.column()); });
  connect(calls_, &QComboBox::activated, this, &ThreadView::changed);
  for (QPushButton* toggle : {viewArrays_, memoryCost_})
    connect(toggle, &QPushButton::toggled, this, &ThreadView::changed);
}

const Scene& ThreadView::scene() const { return diagram_->scene(); }

Scene ThreadView::makeScene(const OwnerTexts& remarks) const {
  const Finding* finding = debugger_.finding();
  Scene made{.recording = debugger_.recording(),
             .step = debugger_.step(),
             .thread = debugger_.thread(),
             .blamesThread = finding && finding->site,
             .showsTouches = !finding || finding->cause != Cause::Unwritten,
             .showsCost = showsCost(),
             .userNumber = remarks.userNumber};
  if (const auto& inquiry = debugger_.inquiry())
    made.marked = {inquiry->arrayAddress, inquiry->index};
  return made;
}

void ThreadView::refresh(const OwnerTexts& remarks) {
  body_->setVisible(debugger_.recording() != nullptr);
  diagram_->setScene(makeScene(remarks));
  diagram_->setAccessibleName(Tr::tr("Threads"));
  headline_->setText(headline(remarks));
  note_->setText(note(remarks));
  note_->setToolTip(asToolTip(note_->text()));
  // Room for two lines, so that the picture stands still while the sentences change.
  note_->ensurePolished();
  // The text is measured, since Japanese comes from a font with taller lines than the label's own.
  const int line = std::max(note_->fontMetrics().lineSpacing(),
                            note_->fontMetrics().size(Qt::TextSingleLine, note_->text()).height());
  note_->setMinimumHeight(2 * line);
  note_->setMaximumHeight(debugger_.recording() ? 3 * line + 2 : QWIDGETSIZE_MAX);

  playbackBar_->refresh();
  viewArrays_->setText(Tr::tr("View") + (viewArrays_->isChecked() ? " ▴" : " ▾"));
  arrayBar_->setVisible(viewArrays_->isChecked());
  if (viewArrays_->isChecked()) arrayBar_->refresh();
  refreshBlock();
  refreshDetails();
}

void ThreadView::refreshBlock() {
  blockLabel_->setText(Tr::tr("Block"));
  block_->setAccessibleName(blockLabel_->text());
  if (!scene().recording || debugger_.busy()) return;
  const qint64 blocks = scene().recording->launch.grid.volume();
  const QSignalBlocker silence(block_);
  block_->setRange(0,
                   static_cast<int>(std::min<qint64>(blocks - 1, std::numeric_limits<int>::max())));
  block_->setValue(static_cast<int>(std::min<qint64>(scene().block(), block_->maximum())));
  block_->setToolTip(asToolTip(
      Tr::tr("Any of 0 to %1, counted with x running fastest").arg(text::count(blocks - 1))));
}

void ThreadView::refreshDetails() {
  memoryCost_->setText(showsCost() ? "◂ " + Tr::tr("Variables") : Tr::tr("Memory cost") + " ▸");
  variables_->setAccessibleName(Tr::tr("Variables"));
  variables_->setVisible(!showsCost());
  cost_->setVisible(showsCost());

  const debugger::Location* location = debugger_.location();
  QStringList stack;
  for (const auto& [function, line] : location ? location->calls : QList<StackEntry>())
    stack << (stack.isEmpty() ? "" : "← ") + function + ':' + QString::number(line);
  const int caller = calls_->count() == stack.size() ? std::max(0, calls_->currentIndex()) : 0;
  calls_->clear();
  calls_->addItems(stack);
  calls_->setCurrentIndex(caller);
  calls_->setAccessibleName(Tr::tr("Call stack"));
  calls_->setToolTip(asToolTip(Tr::tr("Call stack") + ": " + stack.join(' ')));
  calls_->setVisible(stack.size() > 1 && !showsCost());

  showsCost() ? cost_->setScene(scene()) : variables_->setScene(scene(), caller);
  showText(undefined_,
           !showsCost() && variables_->showsUndefined() ? "? = " + Tr::tr("undefined") : QString());
  if (!location) return;
  const QString block = text::position(scene().block(), scene().recording->launch.grid);
  title_->setText((showsCost() ? Tr::tr("Memory cost in block %1, on line %2")
                               : Tr::tr("Variables in block %1, after line %2"))
                      .arg(block)
                      .arg(location->where.line));
}

QString ThreadView::headline(const OwnerTexts& remarks) const {
  const auto& recording = debugger_.recording();
  const Finding* finding = debugger_.finding();
  if (debugger_.searching()) return Tr::tr("Searching… Esc stops it");
  if (debugger_.busy()) return Tr::tr("Replaying…");
  if (!recording)
    return finding && remarks.headline.isEmpty() ? text::titleOf(*finding) : remarks.headline;

  QString overrun = text::narrateOverrun(*recording, debugger_.step());
  if (finding && finding->cause == Cause::Unwritten)
    return Tr::tr("The kernel has ended, and the grey elements of the output were never written");
  if (finding &&
      (overrun.isEmpty() || !finding->site || finding->kind() != FindingKind::OutOfBounds))
    return text::titleOf(*finding);
  if (!overrun.isEmpty()) return overrun;
  const debugger::Touch* touch = showsCost() ? costliestTouchOf(scene()) : nullptr;
  return touch && touch->isRequest ? text::narrateCost(*recording, *touch)
                                   : text::narrate(*recording, debugger_.step());
}

QString ThreadView::note(const OwnerTexts& remarks) const {
  if (const auto& problem = debugger_.problem()) return text::describe(*problem);
  if (debugger_.obstacle() == Debugger::Obstacle::NotKept)
    return Tr::
        tr("The memory of launch %1 was not kept, since the launches before it took all the room.")
            .arg(text::count(debugger_.wantedLaunch() + 1));
  if (debugger_.obstacle() == Debugger::Obstacle::NothingAhead)
    return Tr::tr(
        "No breakpoint or finding lies ahead. Breakpoints work in kernels, not in main().");
  if (const Finding* finding = debugger_.finding()) return text::explain(*finding);
  if (const auto& inquiry = debugger_.inquiry())
    return text::whoWrote(inquiry->element, inquiry->writer, inquiry->launch);
  const auto& recording = debugger_.recording();
  if (!recording) return remarks.note;

  const debugger::Touch* touch = showsCost() ? costliestTouchOf(scene()) : nullptr;
  const debugger::MemoryCost found = touch ? recording->costOf(*touch) : debugger::MemoryCost{};
  if (text::isCostly(found.cost.actual, found.cost.fewest))
    return sentences(
        {found.inShared ? QString() : Tr::tr("Pale elements share a sector, and travel unused."),
         remarks.advice});
  const QString others = sentences(
      {text::narrateOthers(*recording, debugger_.step()),
       recording->followsEarlierBlocks
           ? QString()
           : Tr::tr(
                 "This block is replayed alone, so the arrays lack what earlier blocks wrote.")});
  return others.isEmpty()
             ? Tr::tr("Click a thread to follow it, or an element to go to its writer.")
             : others;
}

}  // namespace gpulab
