#pragma once

#include "ui/diagrams/scene.h"
#include "ui/style/controls.h"

namespace gpulab {

class Strip;

// The costliest request of a step. Null if it has none.
const debugger::Touch* costliestTouchOf(const Scene& scene);

// What a step costs in sectors or in passes, beside the lanes that are busy.
class CostView : public QWidget {
  Q_OBJECT

 public:
  CostView();

  void setScene(const Scene& scene);

 Q_SIGNALS:
  void costliestWanted();

 private:
  void refreshTerms();

  Strip* lanes_;
  Strip* cost_;
  QLabel* requests_ = makeParagraph("small", "requests");
  QPushButton* costliest_ = makeButton("link", "costliest");
  QList<QLabel*> terms_;
  QLocale::Language languageOfTerms_ = QLocale::AnyLanguage;
};

}  // namespace gpulab
