// The Roofline page: each GPU variant plotted under the device's measured ceilings, and a table of
// the resources that its kernel uses.
#pragma once

#include "gpu/results/roofline.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class ResultTable;
class RooflineChart;

class RooflinePage : public Panel {
 public:
  explicit RooflinePage(Lab& lab);

 protected:
  void refresh() override;

 private:
  void showNothing();
  void draw(const QList<RooflinePoint>& points, const RooflinePoint& chosen);

  Lab& lab_;
  QStringList variants_;  // The variant id of each row of the table.
  // The row that was last scrolled into view, and when its result was measured.
  std::pair<int, QDateTime> revealed_{-1, {}};
  QLabel* headline_ = makeParagraph("headline", "rooflineHeadline");
  QLabel* bound_ = makeParagraph("", "bound");
  QLabel* origin_ = makeParagraph("muted", "ceilings");
  QLabel* legend_ = makeParagraph("small");
  QPushButton* recorded_ = makeButton("link", "rooflineRecorded");
  RooflineChart* chart_;
  ResultTable* table_;
};

}  // namespace gpulab
