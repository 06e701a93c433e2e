// The welcome screen of a first start, which offers the three places as large picture buttons.
#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class MainWindow;

class Welcome : public Panel {
 public:
  explicit Welcome(MainWindow& window);

 protected:
  void refresh() override;

 private:
  struct Choice {
    QPushButton* button;
    QLabel* title = makeParagraph("brand");
    QLabel* text = makeParagraph("lead");
  };

  QLabel* headline_ = makeParagraph("figure", "welcome");
  QLabel* promise_ = makeParagraph("lead");
  QPushButton* tour_ = makeButton("", "takeTour");
  QList<Choice> choices_;  // In the order of the places.
};

}  // namespace gpulab
