#include "ui/pages/program/editor_pane.h"

#include <QDir>
#include <QMenu>
#include <QShortcut>

#include "gpu/exercises/first_line.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/code/whole_program.h"
#include "ui/pages/program/condition_bar.h"
#include "ui/pages/program/editor_menus.h"
#include "ui/pages/program/launch_bar.h"
#include "ui/state/lab.h"
#include "ui/text/grades.h"
#include "ui/text/tr.h"

namespace gpulab {

EditorPane::EditorPane(Lab& lab, Debugger& debugger)
    : lab_(lab),
      document_(lab.document),
      debugger_(debugger),
      launch_(new LaunchBar(document_.draft())),
      condition_(new ConditionBar(*editor_)) {
  layOut();
  editor_->setText(document_.draft().text());
  connectSignals();
}

void EditorPane::layOut() {
  QVBoxLayout* column = makeCard(this);
  column->setContentsMargins(10, 10, 10, 10);
  column->addLayout(makeRow({run_, back_, step_, continue_, nullptr}, 6));
  QHBoxLayout* tools = makeRow({start_, file_, whole_, name_, files_}, 2);
  tools->setStretch(3, 1);
  tools->setStretch(4, 1);
  column->addLayout(tools);
  column->addWidget(task_);
  column->addWidget(launch_);
  for (CodeView* view : std::initializer_list<CodeView*>{editor_, other_, program_})
    column->addWidget(view, 1);
  column->addWidget(condition_);

  for (CodeEditor* view : {editor_, other_}) {
    view->zoomTo(-1);
    view->setWrapMode(CodeView::WrapWord);
    view->setWrapVisualFlags(CodeView::WrapFlagNone, CodeView::WrapFlagNone, 6);
  }
  name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  name_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  files_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  task_->setMaximumHeight(92);
  task_->setAlignment(Qt::AlignTop);
  other_->setObjectName("otherFile");
  other_->setReadOnly(true);
  program_->setObjectName("program");
  whole_->setCheckable(true);
  start_->setMenu(new QMenu(start_));
  file_->setMenu(new QMenu(file_));
  back_->setAutoRepeat(true);
  step_->setAutoRepeat(true);
}

void EditorPane::connectSignals() {
  connect(editor_, &CodeEditor::textChanged, this,
          [this] { document_.draft().edit(editor_->text()); });
  connect(&document_.draft(), &Draft::changed, this, [this] {
    const QSignalBlocker silence(editor_);
    editor_->changeTo(document_.draft().text());
    otherFile_.clear();
  });
  connect(&document_, &EditorDocument::replaced, this, [this] {
    otherBreakpoints_.clear();
    editor_->setBreakpoints({});
    editor_->setCursorPosition(0, 0);
  });
  connect(&debugger_, &Debugger::changed, this, [this] {
    if (const debugger::Location* location = debugger_.location())
      otherFile_ = location->where.file;
  });

  const auto bind = [this](QPushButton* button, const QKeySequence& key, const auto& act) {
    connect(button, &QPushButton::clicked, this, act);
    connect(new QShortcut(key, this), &QShortcut::activated, button, &QPushButton::click);
    button->setToolTip(key.toString());
  };
  bind(back_, Qt::Key_F7, [this] { debugger_.stepBack(); });
  bind(step_, Qt::Key_F10, [this] { debugger_.stepForward(); });
  bind(continue_, Qt::Key_F8, [this] { debugger_.resume(breakpoints()); });
  connect(new QShortcut(Qt::CTRL | Qt::Key_B, this), &QShortcut::activated, this, [this] {
    for (CodeEditor* view : {editor_, other_}) {
      if (!view->isHidden()) view->toggleBreakpoint(view->caretLine());
    }
  });
  connect(run_, &QPushButton::clicked, this,
          [this] { lab_.busy() ? lab_.stop() : lab_.userKernel.run(); });
  connect(start_->menu(), &QMenu::aboutToShow, this,
          [this] { fillStartMenu(*start_->menu(), lab_); });
  connect(file_->menu(), &QMenu::aboutToShow, this, [this] { fillFileMenu(*file_->menu(), lab_); });
  connect(files_, &QComboBox::activated, this,
          [this] { switchFile(files_->currentData().toString()); });

  connect(whole_, &QPushButton::toggled, this, &Panel::markStale);
  for (const CodeEditor* view : {editor_, other_})
    connect(view, &CodeEditor::breakpointsChanged, this, &Panel::markStale);
  connect(other_, &CodeEditor::breakpointsChanged, this,
          [this] { otherBreakpoints_[otherFile_] = other_->breakpoints(); });
  connect(editor_, &CodeEditor::cursorPositionChanged, this, &Panel::markStale);
  follow(lab_.exerciseTimer, lab_.runs, lab_.matrices, document_, document_.draft(), debugger_);
}

void EditorPane::showEvent(QShowEvent* event) {
  document_.setEditorVisible(true);
  Panel::showEvent(event);
}

void EditorPane::hideEvent(QHideEvent* event) {
  document_.setEditorVisible(false);
  Panel::hideEvent(event);
}

// With a folder open, the chosen file becomes the draft. Otherwise the list holds the source files
// of the latest run, which are shown read-only.
void EditorPane::switchFile(const QString& name) {
  markStale();
  otherFile_ = name;
  if (!document_.folder()) return;
  reportingErrors(lab_, [&] {
    const std::pair left(document_.nameOfDraft(), editor_->breakpoints());
    document_.switchTo(name);
    otherBreakpoints_[left.first] = left.second;
    editor_->setBreakpoints(otherBreakpoints_.take(document_.nameOfDraft()));
    // Undoing must not bring one file's text into another.
    editor_->SendScintilla(CodeEditor::SCI_EMPTYUNDOBUFFER);
    marked_.reset();
  });
}

void EditorPane::goTo(const SourceLine& where) {
  if (where.line == 0) return;
  otherFile_ = where.file;
  refreshTexts();
  (other_->isHidden() ? editor_ : other_)->goToLine(where.line);
  markStale();
}

debugger::Breakpoints EditorPane::breakpoints() const {
  QMap<QString, CodeEditor::Breakpoints> byFile = otherBreakpoints_;
  byFile[document_.nameOfDraft()] = editor_->breakpoints();
  debugger::Breakpoints all;
  for (const auto& [file, ofFile] : byFile.asKeyValueRange()) {
    for (const auto& [line, text] : ofFile.asKeyValueRange()) {
      if (const auto condition = debugger::Condition::parse(text))
        all << debugger::Breakpoint{{file, line}, *condition};
    }
  }
  return all;
}

std::optional<QStringList> EditorPane::namesOnCaretLine() const {
  if (!debugger_.recording() || document_.hasChangedSinceRun()) return {};
  std::optional<QStringList> names;
  for (const debugger::Location& location : debugger_.recording()->locations) {
    if (location.where != SourceLine{document_.nameOfDraft(), editor_->caretLine()}) continue;
    if (!names) names.emplace();
    for (const int variable : location.variables)
      *names << debugger_.recording()->variables[variable].name;
  }
  return names;
}

void EditorPane::refresh() {
  refreshTask();
  refreshButtons();
  launch_->setVisible(isKernelOnly());
  if (isKernelOnly()) launch_->refresh();
  refreshTexts();
  refreshFiles();
  condition_->refresh(namesOnCaretLine());
}

void EditorPane::refreshButtons() {
  run_->setText(lab_.busy() ? Tr::tr("Stop") + "  Esc" : Tr::tr("Run") + "  F5");
  setLook(run_, lab_.busy() ? "stop" : "primary");
  back_->setText("◀ " + Tr::tr("Back"));
  step_->setText(Tr::tr("Step") + " ▶");
  continue_->setText(Tr::tr("Continue"));
  continue_->setToolTip(
      asToolTip(Tr::tr("To the next breakpoint or finding (F8). Click beside a line, or press "
                       "Ctrl+B, to set a breakpoint.")));
  back_->setEnabled(debugger_.canStepBack());
  step_->setEnabled(debugger_.canStepForward());
  continue_->setEnabled(debugger_.recording() != nullptr);
  start_->setText(Tr::tr("Examples"));
  file_->setText(Tr::tr("File"));
  whole_->setText(Tr::tr("Whole program"));
  if (!isKernelOnly()) whole_->setChecked(false);
  whole_->setVisible(isKernelOnly());
}

void EditorPane::refreshFiles() {
  const Draft& draft = document_.draft();
  const auto& folder = document_.folder();
  const QStringList names = folder                      ? folder->files()
                            : document_.latestProgram() ? document_.latestProgram()->sources.keys()
                                                        : QStringList();
  const QString current = !other_->isHidden() ? otherFile_
                          : folder ? QDir(folder->path()).relativeFilePath(draft.origin())
                                   : document_.nameOfDraft();
  files_->clear();
  for (const QString& name : names) files_->addItem(name, name);
  files_->setCurrentIndex(files_->findData(current));
  files_->setAccessibleName(Tr::tr("Source files"));
  files_->setVisible(names.size() > 1);

  const auto& answer = document_.answer();
  const QString name = answer ? answer->submission.student : QFileInfo(draft.path()).fileName();
  name_->setText(draft.modified() ? (name + " " + Tr::tr("(not saved)")).trimmed() : name);
  name_->setToolTip(asToolTip(draft.path()));
  name_->setVisible(names.size() <= 1);
}

// Parse errors are ignored here, since the file may be half typed. Run reports them.
void EditorPane::refreshTask() {
  const QString& text = document_.draft().text();
  problemIn([&] {
    const bool isExercise = firstLineOf(text).value_or(Parameters()).contains("exercise");
    const auto exercise = document_.answer() ? document_.answer()->check.file.exercise
                          : isExercise       ? parseKernelFile(text).exercise
                                             : nullptr;
    hasHostCode_ = exercise && exercise->form() != Exercise::Form::Kernel;
    showText(task_,
             exercise ? text::titleOf(*exercise) + ": " + text::taskOf(*exercise) : QString());
    task_->setToolTip(asToolTip(task_->text()));
  });
}

void EditorPane::refreshTexts() {
  const programs::ProgramLog* log = document_.latestProgram();
  const bool showsOther =
      log && otherFile_ != document_.nameOfDraft() && log->sources.contains(otherFile_);
  editor_->setVisible(!showsOther && !whole_->isChecked());
  other_->setVisible(showsOther);
  program_->setVisible(whole_->isChecked());
  editor_->setAccessibleName(Tr::tr("Source code"));
  editor_->setAccessibleDescription(Tr::tr("Ctrl+Tab leaves the editor"));
  other_->setAccessibleName(otherFile_);
  program_->setAccessibleName(whole_->text());
  if (whole_->isChecked()) WholeProgram::around(document_.draft().text()).showIn(*program_);
  if (showsOther && other_->text() != log->sources[otherFile_]) {
    other_->setText(log->sources[otherFile_]);
    other_->setBreakpoints(otherBreakpoints_.value(otherFile_));
  }

  if (showsOther) markLines(*other_, otherFile_);
  markLines(*editor_, document_.nameOfDraft());
}

// Findings are marked only once for each run. Scintilla moves the markers with their lines as the
// user edits, and marking again would put them back on the old line numbers.
void EditorPane::markLines(CodeEditor& view, const QString& file) {
  view.applyTheme();
  const EditorDocument::Checked& latest = document_.latest();
  if (&view == other_ || std::exchange(marked_, latest) != latest) {
    QList<Finding> findings = latest ? latest->log.findings : QList<Finding>();
    findings.removeIf([&](const Finding& each) { return each.file() != file; });
    view.mark(findings);
    layout()->activate();
    if (&view == editor_ && !findings.isEmpty()) view.goToLine(findings.first().line());
  }

  const auto lineIn = [&](const SourceLine& where) {
    return where.file == file && !document_.hasChangedSinceRun() ? where.line : 0;
  };
  const programs::ProgramLog* log = document_.latestProgram();
  const auto& recording = debugger_.recording();
  view.showStep(recording ? lineIn(debugger_.location()->where) : 0,
                recording && log ? lineIn(log->launches.value(recording->start.launch).where) : 0);
}

}  // namespace gpulab
