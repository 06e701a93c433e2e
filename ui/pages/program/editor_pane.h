// The editor of "My program", where the user writes a kernel or a program, with the buttons that
// run it and step through it.
#pragma once

#include "ui/pages/code/code_editor.h"
#include "ui/state/debugger.h"
#include "ui/state/editor_document.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class ConditionBar;
class Lab;
class LaunchBar;

class EditorPane : public Panel {
 public:
  EditorPane(Lab& lab, Debugger& debugger);

  // Shows that line, switching to another of the run's source files if necessary.
  void goTo(const SourceLine& where);

 protected:
  void refresh() override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void layOut();
  void connectSignals();
  void switchFile(const QString& name);
  debugger::Breakpoints breakpoints() const;
  std::optional<QStringList> namesOnCaretLine() const;
  // Whether the draft is the user's own kernel with no host code, which is launched as the settings
  // on its first line say.
  bool isKernelOnly() const {
    return !document_.isProgram() && !document_.answer() && !hasHostCode_;
  }
  void refreshButtons();
  void refreshFiles();
  void refreshTask();
  void refreshTexts();
  void markLines(CodeEditor& view, const QString& file);

  Lab& lab_;
  EditorDocument& document_;
  Debugger& debugger_;
  EditorDocument::Checked marked_;
  bool hasHostCode_ = false;
  // The file of the debugger's or a finding's line. If that is not the draft, it is shown read-only
  // in the draft's place.
  QString otherFile_;
  // The breakpoints in files other than the draft, by file name.
  QMap<QString, CodeEditor::Breakpoints> otherBreakpoints_;

  QPushButton* run_ = makeButton("primary", "runOwn");
  QPushButton* back_ = makeButton("", "debugBack");
  QPushButton* step_ = makeButton("", "debugStep");
  QPushButton* continue_ = makeButton("", "debugContinue");
  QPushButton* start_ = makeButton("menu", "startFrom");
  QPushButton* file_ = makeButton("menu", "kernelFile");
  QPushButton* whole_ = makeButton("quiet", "ownProgram");
  QLabel* name_ = makeLabel("muted", "draftName");
  QComboBox* files_ = makeComboBox("sourceFiles");
  QLabel* task_ = makeParagraph("", "task");
  LaunchBar* launch_;
  CodeEditor* editor_ = new CodeEditor;
  CodeEditor* other_ = new CodeEditor;
  CodeView* program_ = new CodeView;
  ConditionBar* condition_;
};

}  // namespace gpulab
