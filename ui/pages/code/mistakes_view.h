// The Classic mistakes section of the Code page. It shows a faulty kernel and its output, asks what
// is wrong, and then offers the fix and the faulty step in the debugger.
#pragma once

#include <QSet>
#include <array>

#include "ui/state/editor_document.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"
#include "ui/text/mistakes.h"

namespace gpulab {

class CodeView;
class Lab;
class MatrixView;

class MistakesView : public Panel {
 public:
  explicit MistakesView(Lab& lab);

 protected:
  void refresh() override;

 private:
  void choose(int index);
  void showOutput();
  void ask(const QList<text::Mistake>& all);
  void reveal();
  int rightAnswer() const;

  Lab& lab_;
  int index_ = 0;
  QSet<int> tried_;
  EditorDocument::Checked found_;
  QLabel* symptom_ = makeParagraph("headline", "symptom");
  QComboBox* choice_ = makeComboBox("mistake");
  QPushButton* next_ = makeButton("", "nextMistake");
  CodeView* code_;
  QLabel* caption_ = makeParagraph("caption");
  MatrixView* output_;
  QLabel* legend_ = makeParagraph("small");
  QLabel* question_ = makeParagraph("title", "question");
  std::array<QPushButton*, 3> answers_{makeButton("answer", "answer-0"),
                                       makeButton("answer", "answer-1"),
                                       makeButton("answer", "answer-2")};
  QLabel* explanation_ = makeParagraph("muted", "mistakeExplanation");
  QPushButton* moment_ = makeButton("", "showMoment");
  QPushButton* fix_ = makeButton("", "showFix");
  QPushButton* edit_ = makeButton("", "editMistake");
};

}  // namespace gpulab
