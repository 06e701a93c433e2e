#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class CodeEditor;
class Lab;
class Player;

// A slide's own kernel, or an exercise: its text, what the simulator found, and the way to the
// editor.
class KernelCard : public Panel {
 public:
  KernelCard(Lab& lab, const Player& player);

 protected:
  void refresh() override;

 private:
  Lab& lab_;
  const Player& player_;
  QLabel* task_ = makeParagraph("title", "slideTask");
  QLabel* output_ = makeParagraph("output", "slideOutput");
  QLabel* verdict_ = makeParagraph("good", "slideVerdict");
  QPushButton* edit_ = makeButton("primary", "editSlideKernel");
  CodeEditor* code_;
};

}  // namespace gpulab
