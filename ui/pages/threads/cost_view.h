// The debugger's Memory cost view: a step's active lanes, and the global memory sectors or shared
// memory wavefronts that its access takes.
#pragma once

#include "ui/diagrams/scene.h"
#include "ui/style/controls.h"

namespace gpulab {

class BarStrip;

// The step's most wasteful memory access, or null if it makes none.
const debugger::Touch* costliestTouchOf(const Scene& scene);

class CostView : public QWidget {
  Q_OBJECT

 public:
  CostView();

  void setScene(const Scene& scene);

 Q_SIGNALS:
  void costliestWanted();

 private:
  void refreshTerms();

  BarStrip* lanes_;
  BarStrip* cost_;
  QLabel* requests_ = makeParagraph("small", "requests");
  QPushButton* costliest_ = makeButton("link", "costliest");
  QList<QLabel*> terms_;
  QLocale::Language languageOfTerms_ = QLocale::AnyLanguage;
};

}  // namespace gpulab
