// The Data page for the random numbers experiment: a scatter plot, a noise image and a histogram of
// one variant's values, with buttons that show two classic mistakes.
#pragma once

#include "ui/pages/data/bar_view.h"
#include "ui/pages/data/picture.h"
#include "ui/pages/data/square_view.h"

namespace gpulab {

class RandomPicture : public Picture {
 public:
  explicit RandomPicture(Lab& lab);

  void present(const Result* result) override;
  QString rightHeadline(const Result& result) const override;
  QString wrongHeadline(const Result& result) const override;
  QString checked(const Result& result) const override;

  bool prefersResult(const Result& result) const override { return result.variant == "jump-ahead"; }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void drawValues(const Tile& values);
  void describe(const Result* result);
  void offerMistakes(const Result* result);

  SquareView* pairs_ = new SquareView(SquareView::Overlay::QuarterCircle);
  SquareView* noise_ = new SquareView(SquareView::Overlay::None);
  BarView* histogram_ = new BarView;
  Figure* pairsFigure_ = new Figure(pairs_, "piEstimate");
  Figure* noiseFigure_ = new Figure(noise_, "correlation");
  Figure* histogramFigure_ = new Figure(histogram_, "chiSquare");
  QLabel* explanation_ = makeParagraph("", "firstValues");
  QPushButton* stuck_ = makeButton("", "showStuck");
  QPushButton* sameSeed_ = makeButton("", "showSameSeed");
  QPushButton* fix_ = makeButton("primary", "fixMistake");
  QString fixedVariant_;
};

}  // namespace gpulab
