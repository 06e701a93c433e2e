#include "ui/pages/code/editor_view.h"

#include <QFileInfo>
#include <QMenu>
#include <QRegularExpression>

#include "gpu/exercises/starters.h"
#include "ui/pages/code/code_editor.h"
#include "ui/pages/code/console_view.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/code/launch_bar.h"
#include "ui/pages/code/outcome_view.h"
#include "ui/pages/code/whole_program.h"
#include "ui/state/lab.h"
#include "ui/text/coverage.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/programs.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {

EditorView::EditorView(Lab& lab)
    : lab_(lab),
      document_(lab.document),
      launch_(new LaunchBar(document_.draft())),
      editor_(new CodeEditor),
      program_(new CodeView),
      console_(new ConsoleView(document_.console())),
      outcome_(new OutcomeView(lab)) {
  auto* column = new QVBoxLayout(this);
  column->addWidget(headline_);
  column->addWidget(task_);
  QHBoxLayout* tools = makeRow({run_, start_, file_, whole_, name_}, 6);
  tools->setStretch(4, 1);
  column->addLayout(tools);
  column->addWidget(launch_);
  column->addWidget(editor_, 1);
  column->addWidget(program_, 1);
  column->addWidget(outcome_);
  column->addWidget(console_);
  name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  name_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  task_->setMaximumHeight(80);
  program_->setObjectName("program");
  program_->hide();
  whole_->setCheckable(true);
  start_->setMenu(new QMenu(start_));
  file_->setMenu(new QMenu(file_));
  editor_->setText(document_.draft().text());
  listen();
}

void EditorView::listen() {
  connect(editor_, &CodeEditor::textChanged, this,
          [this] { document_.draft().edit(editor_->text()); });
  connect(&document_.draft(), &Draft::changed, this, [this] {
    const QSignalBlocker silence(editor_);
    editor_->changeTo(document_.draft().text());
    markStale();
  });
  connect(outcome_, &OutcomeView::lineChosen, editor_, &CodeEditor::goToLine);
  connect(run_, &QPushButton::clicked, this,
          [this] { lab_.busy() ? lab_.stop() : lab_.userKernel.run(); });
  connect(whole_, &QPushButton::toggled, this, &Panel::markStale);
  connect(start_->menu(), &QMenu::aboutToShow, this, &EditorView::fillStartMenu);
  connect(file_->menu(), &QMenu::aboutToShow, this, &EditorView::fillFileMenu);
  connect(&document_.console(), &Console::changed, this, &Panel::markStale);
  follow(lab_.selection, lab_.devices, lab_.history, lab_.runs, lab_.document);
}

void EditorView::showEvent(QShowEvent* event) {
  document_.setInFront(true);
  Panel::showEvent(event);
}

void EditorView::hideEvent(QHideEvent* event) {
  document_.setInFront(false);
  Panel::hideEvent(event);
}

void EditorView::fillStartMenu() {
  QMenu* menu = start_->menu();
  menu->clear();
  const auto offer = [&](const QString& title, const QString& name, const QString& text) {
    menu->addAction(title, this, [this, text] { startKernel(lab_, this, text); })
        ->setObjectName(name);
  };
  const Experiment& experiment = lab_.selection.experiment();
  offer(Tr::tr("A first program, with main()"), "start-program", firstProgram());
  menu->addAction(translated(experiment.name))->setEnabled(false);
  offer(Tr::tr("An empty kernel"), "start-empty", emptyKernel(experiment));
  for (const Variant& variant : experiment.variants) {
    if (std::ranges::count(experiment.recipes, variant.id, &Recipe::variant) > 0)
      offer(translated(variant.name), "start-" + variant.id, starterFrom(experiment, variant.id));
  }
}

void EditorView::fillFileMenu() {
  QMenu* menu = file_->menu();
  menu->clear();
  menu->addAction(Tr::tr("Open…"), this, [this] { askForKernel(lab_, this); });
  menu->addAction(Tr::tr("Save") + "\tCtrl+S", this, [this] { saveDraft(lab_, this, false); });
  menu->addAction(Tr::tr("Save as…"), this, [this] { saveDraft(lab_, this, true); });
  if (isWholeProgram(document_.draft().text())) return;
  menu->addSeparator();
  menu->addAction(Tr::tr("Export the program…"), this,
                  [this] {
                    const WholeProgram program = WholeProgram::around(document_.draft().text());
                    if (program.problem) return Q_EMIT lab_.failed(*program.problem);
                    exportSource(lab_, this, "program.cu", program.source);
                  })
      ->setObjectName("exportOwnProgram");
  const EditorDocument::Checked found = document_.latest();
  QAction* copy = menu->addAction(Tr::tr("Export the student's copy…"), this, [this, found] {
    exportSource(lab_, this, "student.cu", found->handout);
  });
  copy->setObjectName("exportHandout");
  copy->setEnabled(found && !found->handout.isEmpty() &&
                   found->file.text == asCompiled(document_.draft().text()));
}

void EditorView::refresh() {
  const Draft& draft = document_.draft();
  headline_->setText(headline());
  showTask();
  run_->setText(lab_.busy() ? Tr::tr("Stop") : Tr::tr("Run"));
  setLook(run_, lab_.busy() ? "stop" : "primary");
  start_->setText(Tr::tr("Start from"));
  file_->setText(Tr::tr("File"));
  whole_->setText(Tr::tr("Whole program"));
  const QString name = QFileInfo(draft.path()).fileName();
  name_->setText(draft.modified() ? (name + " " + Tr::tr("(not saved)")).trimmed() : name);
  name_->setToolTip(asToolTip(draft.path()));
  const bool isProgram = isWholeProgram(draft.text());
  if (isProgram) whole_->setChecked(false);
  whole_->setVisible(!isProgram);
  launch_->setVisible(!isProgram);
  console_->setVisible(isProgram);
  isProgram ? console_->refresh() : launch_->refresh();

  editor_->applyTheme();
  editor_->setAccessibleName(translated(userVariant().name));
  editor_->setAccessibleDescription(Tr::tr("Ctrl+Tab leaves the editor"));
  program_->setAccessibleName(whole_->text());
  editor_->setVisible(!whole_->isChecked());
  program_->setVisible(whole_->isChecked());
  if (whole_->isChecked()) WholeProgram::around(draft.text()).showIn(*program_);
  outcome_->refresh();
  if (std::exchange(marked_, document_.latest()) != document_.latest()) markFindings();
}

void EditorView::markFindings() {
  QList<Finding> findings = marked_ ? marked_->log.findings : QList<Finding>();
  findings.removeIf([&](const Finding& finding) { return !marked_->isInOwnFile(finding); });
  editor_->mark(findings);
  layout()->activate();
  if (!findings.isEmpty()) editor_->goToLine(findings.first().line());
}

// A half-typed file has no task; Run tells what is wrong with it.
void EditorView::showTask() {
  const QString& text = document_.draft().text();
  try {
    const bool isExercise = firstLineOf(text).value_or(Parameters()).contains("exercise");
    const auto exercise = isExercise ? parseKernelFile(text).exercise : nullptr;
    showText(task_,
             exercise ? text::titleOf(*exercise) + ": " + text::taskOf(*exercise) : QString());
    task_->setToolTip(asToolTip(task_->text()));
  } catch (const Error&) {
    return;
  }
}

QString EditorView::headline() const {
  if (const Console& console = document_.console(); console.isRunning()) {
    const std::optional<double> seconds = console.secondsLeft();
    return Tr::tr("Running on the simulator…") +
           (seconds ? ' ' + text::timeLeft(*seconds) : QString());
  }
  if (document_.busy()) return Tr::tr("Compiling and simulating…");
  if (lab_.runs.running() && lab_.runs.running()->userKernel)
    return Tr::tr("Right in the simulator. Timing it on the GPU…");
  const EditorDocument::Checked& found = document_.latest();
  if (!found && isWholeProgram(document_.draft().text()))
    return Tr::tr("Press Run to build this program and run it on the simulator");
  if (!found) return Tr::tr("Change this kernel, then press Run to see if it is right");
  if (found->file.text != asCompiled(document_.draft().text()))
    return Tr::tr("Changed since the last run: press Run");
  if (found->problem && found->problem->code == Code::Stopped) return Tr::tr("Stopped");
  if (found->problem) return Tr::tr("This file cannot be run yet");
  if (found->program && found->log.findings.isEmpty())
    return text::endingOf(*found->program).remove(QRegularExpression("[.。]$"));
  if (const Result* timed = lab_.userKernel.onGpu(); timed && timed->status != Status::Cancelled)
    return timed->timed() ? text::userKernelStanding(lab_.history.report())
                          : Tr::tr("It goes wrong on the GPU, at the size chosen on the left");
  if (!found->clean()) return text::titleOf(found->log.findings.first());
  return found->file.exercise && !found->file.isReference()
             ? Tr::tr("Solved: right at every size, and within the limits")
             : Tr::tr("The answer is right, and the simulator found no fault");
}

}  // namespace gpulab
