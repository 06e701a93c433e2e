#include "ui/pages/learn/puzzle_view.h"

#include <QShortcut>

#include "gpu/exercises/first_line.h"
#include "ui/pages/code/code_editor.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/learn/puzzle_picture.h"
#include "ui/state/lab.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/language.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {

PuzzleView::PuzzleView(Lab& lab)
    : puzzle_(lab.puzzle), editor_(new CodeEditor), picture_(new PuzzlePicture(lab.puzzle)) {
  editor_->setObjectName("puzzleEditor");
  editor_->setWrapMode(CodeEditor::WrapWord);
  editor_->zoomTo(1);
  hints_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  setFocusProxy(editor_);
  layOut();

  connect(editor_, &CodeEditor::textChanged, this, [this] { puzzle_.edit(editor_->text()); });
  connect(run_, &QPushButton::clicked, &puzzle_, &Puzzle::run);
  connect(new QShortcut(Qt::Key_F5, this), &QShortcut::activated, run_, &QPushButton::click);
  connect(hint_, &QPushButton::clicked, &puzzle_, &Puzzle::showHint);
  connect(restart_, &QPushButton::clicked, this, [this] { editor_->changeTo(puzzle_.starter()); });
  connect(debug_, &QPushButton::clicked, this, [this, &lab] {
    startKernel(lab, this, puzzle_.exercise()->text.section('\n', 0, 0) + '\n' + puzzle_.text());
  });
  follow(puzzle_);
}

void PuzzleView::layOut() {
  auto* left = new QFrame;
  QVBoxLayout* code = makeCard(left);
  code->setSpacing(8);
  for (QWidget* widget : std::initializer_list<QWidget*>{title_, task_, editor_, hints_})
    code->addWidget(widget, widget == editor_ ? 1 : 0);
  code->addLayout(makeRow({run_, hint_, nullptr, restart_, debug_}));
  auto* right = new QFrame;
  QVBoxLayout* numbers = makeCard(right);
  numbers->setSpacing(8);
  for (QWidget* widget : std::initializer_list<QWidget*>{launch_, picture_, verdict_, next})
    numbers->addWidget(widget, widget == picture_ ? 1 : 0);
  QHBoxLayout* row = makeRow({left, right}, 10);
  row->setStretch(0, 6);
  row->setStretch(1, 5);
  setLayout(row);
}

QString PuzzleView::launch() const {
  const Exercise& exercise = *puzzle_.exercise();
  const Case* given = puzzle_.caseOnShow();
  if (!given) return {};
  if (!exercise.launch) return settingsText(given->size);
  const auto [grid, block, sharedBytes] =
      exercise.launch->over(exercise.custom()->covered.extentAt(given->size, Exercise::mostCells));
  const auto shape = [](const Dim3& size) {
    return size.y == 1 ? QString::number(size.x) : QString("%1 × %2").arg(size.x).arg(size.y);
  };
  return Tr::tr("Blocks: %1 · threads in a block: %2").arg(shape(grid), shape(block)) + " · " +
         settingsText(given->size);
}

void PuzzleView::refresh() {
  const Exercise* exercise = puzzle_.exercise();
  if (!exercise) return;
  editor_->applyTheme();
  editor_->setAccessibleName(Tr::tr("Source code"));
  if (std::exchange(shownId_, exercise->id) != exercise->id || editor_->text() != puzzle_.text()) {
    const QSignalBlocker notAnEdit(editor_);
    editor_->setText(puzzle_.text());
    // The last line of the body is where a starter wants the answer.
    editor_->setCursorPosition(
        std::max(0, static_cast<int>(puzzle_.text().trimmed().count('\n')) - 1), 0);
    editor_->SendScintilla(CodeEditor::SCI_LINEEND);
  }
  title_->setText(QString("%1. ").arg(builtInPuzzles().indexOf(exercise->id) + 1) +
                  text::titleOf(*exercise) + (puzzle_.isSolved() ? "  ✓" : ""));
  task_->setText(text::taskOf(*exercise));
  launch_->setText(launch());
  run_->setText(Tr::tr("Run") + "   F5");
  restart_->setText(Tr::tr("Start again"));
  debug_->setText(Tr::tr("Open in My program"));
  picture_->setAccessibleName(Tr::tr("Data"));
  picture_->update();
  refreshHints();
  refreshOutcome();
}

void PuzzleView::refreshHints() {
  const QStringList hints = puzzle_.exercise()->hints(Language::current());
  QStringList shown;
  for (const QString& hint : hints.mid(0, puzzle_.hintsShown()))
    shown << QString("%1. ").arg(shown.size() + 1) + hint;
  showText(hints_, shown.join('\n'));
  hint_->setText(
      Tr::tr("Hint %1 of %2").arg(std::min(shown.size() + 1, hints.size())).arg(hints.size()));
  hint_->setEnabled(shown.size() < hints.size());
}

void PuzzleView::refreshOutcome() {
  const Check* run = puzzle_.latest().get();
  // After "Start again", the last run's finding is about code that has gone.
  if (run && puzzle_.text() == puzzle_.starter() && run->file.text != asCompiled(puzzle_.text()))
    run = nullptr;
  const bool isCurrent = run && !puzzle_.busy() && run->file.text == asCompiled(puzzle_.text());
  const std::optional<Problem> problem = run && run->problem ? run->problem : puzzle_.problem();
  const bool isRight = isCurrent && !problem && run->clean();
  editor_->mark(isCurrent ? run->log.findings : QList<Finding>());
  next->setVisible(puzzle_.isSolved());
  setLook(verdict_, isRight                                                  ? "right"
                    : !puzzle_.busy() && (problem || (run && !run->clean())) ? "wrong"
                                                                             : "lead");
  // The last run's finding stays visible after an edit, so that the student can read it while
  // fixing.
  verdict_->setText(puzzle_.busy() ? Tr::tr("Compiling and simulating…")
                    : problem      ? text::describe(*problem)
                    : isRight      ? "✓ " + Tr::tr("Solved!")
                    : run && !run->clean()
                        ? text::titleOf(run->log.findings.first()) + ": " +
                              text::explain(run->log.findings.first())
                        : Tr::tr("Press Run to compare your output with the expected one."));
}

}  // namespace gpulab
