#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class MainWindow;

// "Learn": the lessons in their order, and the exercises beside them; or a class's grades.
class LearnPlace : public Panel {
 public:
  explicit LearnPlace(MainWindow& window);

 protected:
  void refresh() override;

 private:
  MainWindow& window_;
  QLabel* headline_ = makeParagraph("headline", "learnHeadline");
  QPushButton* resume_ = makeButton("primary", "resume");
  QMap<QString, std::pair<QLabel*, QPushButton*>> lessons_;
};

}  // namespace gpulab
