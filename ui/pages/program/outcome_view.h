// The verdict on the editor's latest run, with its findings and the simulator's counts. A whole
// program gets tabs for these, and for its output and input.
#pragma once

#include <QPlainTextEdit>
#include <QTabBar>

#include "ui/state/editor_document.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class FindingList;
class InputView;
class Lab;
class ResultTable;

class OutcomeView : public Panel {
 public:
  explicit OutcomeView(Lab& lab);

  FindingList& findings() const { return *findings_; }

 protected:
  void refresh() override;

 private:
  enum Tab : std::uint8_t { Findings, Output, Input, Counts };

  void refreshTabs();
  void refreshOutput();
  bool refreshCounts(const Check* found);
  void refreshKernel(const Check* found);
  QString timeOnGpu(const Check& found) const;

  Lab& lab_;
  EditorDocument::Checked shown_;
  bool wasBusy_ = false;
  QString printed_;
  QLabel* verdict_ = makeParagraph("title", "ownHeadline");
  QTabBar* tabs_ = new QTabBar;
  FindingList* findings_;
  QPlainTextEdit* output_ = new QPlainTextEdit;
  InputView* input_;
  ResultTable* counts_;
  QWidget* kernelSummary_ = new QWidget;
  QLabel* onGpu_ = makeParagraph("muted", "onGpu");
  QLabel* notes_ = makeParagraph("small", "ownNotes");
  QPushButton* data_ = makeButton("link", "ownData");
  QPushButton* time_ = makeButton("link", "timeExercise");
  QPushButton* setup_ = makeButton("primary", "getCompiler");
  QPushButton* chart_ = makeButton("link", "ownChart");
};

}  // namespace gpulab
