// The Data page for the convolution experiment: the image before and after, with the filter between
// them.
#pragma once

#include "ui/pages/data/matrix_picture.h"

namespace gpulab {

class MatrixBar;

class ConvolutionPicture : public MatrixPicture {
 public:
  explicit ConvolutionPicture(Lab& lab);

  QString rightHeadline(const Result& result) const override;
  void zoomBy(double factor) override;

 protected:
  QString titleOf(const QString& id) const override;
  QString hint() const override;
  void afterPresent(const Result* result) override;

 private:
  void highlightLinkedCells(std::optional<QPoint> pixel);

  MatrixView *in_, *out_ = nullptr;
  MatrixBar* bar_;
};

}  // namespace gpulab
