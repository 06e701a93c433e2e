#pragma once

#include "ui/state/editor_document.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class CodeEditor;
class CodeView;
class ConsoleView;
class Lab;
class LaunchBar;
class OutcomeView;

// Where the user writes a kernel or a program, runs it, and learns whether it is right.
class EditorView : public Panel {
 public:
  explicit EditorView(Lab& lab);

 protected:
  void refresh() override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void listen();
  void fillStartMenu();
  void fillFileMenu();
  void showTask();
  void markFindings();
  QString headline() const;

  Lab& lab_;
  EditorDocument& document_;
  EditorDocument::Checked marked_;
  QLabel* headline_ = makeParagraph("headline", "ownHeadline");
  QLabel* task_ = makeParagraph("", "task");
  QPushButton* run_ = makeButton("primary", "runOwn");
  QPushButton* start_ = makeButton("dropdown", "startFrom");
  QPushButton* file_ = makeButton("dropdown", "kernelFile");
  QPushButton* whole_ = makeButton("", "ownProgram");
  QLabel* name_ = makeLabel("muted", "draftName");
  LaunchBar* launch_;
  CodeEditor* editor_;
  CodeView* program_;
  ConsoleView* console_;
  OutcomeView* outcome_;
};

}  // namespace gpulab
