// A live diagram with its controls: a DiagramPicture above the sliders and check boxes of its
// dials.
#pragma once

#include "ui/diagrams/live/diagram_picture.h"
#include "ui/style/panel.h"

class QCheckBox;
class QLabel;
class QSlider;

namespace gpulab {

class LiveDiagram : public Panel {
 public:
  explicit LiveDiagram(const DiagramKind& kind);

  DiagramPicture& picture() const { return *picture_; }

 protected:
  void refresh() override;

 private:
  struct Slider {
    const DiagramParameter& dial;
    QLabel* label;
    QSlider* slider;
  };

  DiagramPicture* picture_;
  std::vector<Slider> sliders_;
  QList<std::pair<const DiagramParameter*, QCheckBox*>> switches_;
};

}  // namespace gpulab
