// Every live diagram, to play with outside a lesson.
#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

class QListWidget;

namespace gpulab {

class DiagramGallery : public Panel {
 public:
  DiagramGallery();

 protected:
  void refresh() override;

 private:
  QListWidget* list_;
  QLabel* title_ = makeParagraph("headline", "diagramTitle");
  QLabel* origin_ = makeParagraph("muted");
  QVBoxLayout* card_;
  QWidget* diagram_ = nullptr;
  int shown_ = -1;
};

}  // namespace gpulab
