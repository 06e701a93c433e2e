#pragma once

#include <QListWidget>

#include "ui/state/editor_document.h"
#include "ui/style/controls.h"

namespace gpulab {

class Lab;
class ResultTable;

// Below the editor: the findings of the last run, or its counts beside the ladder's.
class OutcomeView : public QWidget {
  Q_OBJECT

 public:
  explicit OutcomeView(Lab& lab);

  void refresh();

 Q_SIGNALS:
  void lineChosen(int line);

 private:
  void showFindings(const Check& found);
  void showCounts(const Check& found);
  void showOnGpu(const Check& found);

  Lab& lab_;
  QListWidget* findings_ = new QListWidget;
  ResultTable* counts_;
  QLabel* onGpu_ = makeParagraph("muted", "onGpu");
  QLabel* notes_ = makeParagraph("small", "ownNotes");
  QPushButton* threads_ = makeButton("link", "ownThreads");
  QPushButton* data_ = makeButton("link", "ownData");
  QPushButton* chart_ = makeButton("link", "ownChart");
};

}  // namespace gpulab
