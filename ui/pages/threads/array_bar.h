// The controls that zoom a LaunchDiagram, and set the row length of each of its arrays and whether
// to draw that array as a picture.
#pragma once

#include <QCheckBox>
#include <QSpinBox>

#include "ui/style/controls.h"

namespace gpulab {

class LaunchDiagram;

class ArrayBar : public QWidget {
 public:
  explicit ArrayBar(LaunchDiagram& diagram);

  void refresh();

 private:
  void apply();

  LaunchDiagram& diagram_;
  QComboBox* arrays_ = makeComboBox("viewedArray");
  QLabel* rowLabel_ = makeLabel("muted");
  QSpinBox* rowLength_ = new QSpinBox;
  QCheckBox* picture_ = new QCheckBox;
  QPushButton* zoomOut_ = makeButton("quiet", "diagramOut");
  QPushButton* zoomIn_ = makeButton("quiet", "diagramIn");
  QPushButton* fit_ = makeButton("quiet", "diagramFit");
};

}  // namespace gpulab
