// The Data page for the transpose experiment: the matrix before and after, with matching cells
// highlighted together, and a puzzle about a launch that transposes only one row.
#pragma once

#include "ui/pages/data/matrix_picture.h"

namespace gpulab {

class FlipAnimation;
class MatrixBar;

class TransposePicture : public MatrixPicture {
 public:
  explicit TransposePicture(Lab& lab);

  QString rightHeadline(const Result& result) const override;
  QString wrongHeadline(const Result& result) const override;

 protected:
  QString titleOf(const QString& id) const override;
  QString colourSourceOf(const QString& /*id*/) const override { return "in"; }
  QString hint() const override;
  void afterPresent(const Result* result) override;

 private:
  template <typename Point>
  Point matchingPoint(Point point) const {
    return copied_ ? point : point.transposed();
  }
  void highlightLinkedCells(std::optional<QPoint> input);

  MatrixView* in_;
  MatrixBar* bar_;
  MatrixView* out_;
  FlipAnimation* flip_;
  QPushButton* playFlip_ = makeButton("", "flip");
  QPushButton* puzzle_ = makeButton("primary", "puzzle");
  QLabel* explanation_ = makeParagraph("", "explanation");
  bool copied_ = false;
  bool mistaken_ = false;
};

}  // namespace gpulab
