// A slide's listing. A kernel or an exercise also has what the simulator found, and the way to the
// editor.
#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class Player;
class SlideText;

class CodeCard : public Panel {
 public:
  CodeCard(Lab& lab, const Player& player);

  // The pixels that stand for one of a 720-line display.
  void setScale(double scale);
  const SlideText& listing() const { return *code_; }

 protected:
  void refresh() override;
  void resizeEvent(QResizeEvent* /*event*/) override { fitListing(); }

 private:
  void fitListing();

  Lab& lab_;
  const Player& player_;
  double scale_ = 1;
  QLabel* task_ = makeParagraph("title", "slideTask");
  QLabel* output_ = makeParagraph("output", "slideOutput");
  QLabel* verdict_ = makeParagraph("good", "slideVerdict");
  QPushButton* edit_ = makeButton("primary", "editSlideKernel");
  SlideText* code_;
};

}  // namespace gpulab
