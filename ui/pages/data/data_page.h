// The Data page: the inputs and one variant's real output, drawn by the experiment's Picture.
#pragma once

#include <QMap>

#include "gpu/results/report.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

class QStackedLayout;

namespace gpulab {

class Lab;
class Picture;

class DataPage : public Panel {
 public:
  explicit DataPage(Lab& lab);

 protected:
  void refresh() override;

 private:
  const Report& report() const;
  const Result* result() const;

  Picture& picture() const;

  Lab& lab_;
  QLabel* headline_ = makeParagraph("headline", "dataHeadline");
  QLabel* verdict_ = makeParagraph("good", "verdict");
  QLabel* origin_ = makeParagraph("muted", "dataOrigin");
  QComboBox* variants_ = makeComboBox("dataVariant");
  QPushButton* zoomOut_ = makeButton("", "zoomOut");
  QPushButton* zoomIn_ = makeButton("", "zoomIn");
  QStackedLayout* stack_;
  QMap<QString, Picture*> pictures_;
};

}  // namespace gpulab
