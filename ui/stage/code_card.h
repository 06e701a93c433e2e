// The code listing on a slide. For a kernel or an exercise it also shows the simulator's verdict or
// the task, and a button that opens the code in the editor.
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

  // Scales the fonts. A scale of 1 suits a display that is 720 pixels high.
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
