// The bottom right corner of a slide: its number, the previous, next and close buttons, and the
// GPU's temperature if it can be read.
#pragma once

#include "gpu/results/report.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class Player;

class SlideControls : public Panel {
 public:
  SlideControls(const Lab& lab, const Player& player);

  QPushButton* const back = makeButton("turn", "previousSlide");
  QPushButton* const forward = makeButton("turn", "nextSlide");
  QPushButton* const leave = makeButton("turn", "leaveStage");

 protected:
  void refresh() override;

 private:
  QString temperature() const;

  const Lab& lab_;
  const Player& player_;
  QLabel* number_ = makeLabel("muted", "slideNumber");
  QLabel* degrees_ = makeLabel("heat", "cornerDegrees");
};

}  // namespace gpulab
