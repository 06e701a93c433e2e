// The Data page for matrix multiplication. Pointing at a cell of C highlights the row of A and the
// column of B that it is computed from.
#pragma once

#include "ui/pages/data/matrix_picture.h"

namespace gpulab {

class MatmulPicture : public MatrixPicture {
 public:
  explicit MatmulPicture(Lab& lab);

  QString rightHeadline(const Result& result) const override;

 protected:
  QString titleOf(const QString& id) const override { return id.toUpper(); }
  QString hint() const override;
  void afterPresent(const Result* result) override;

 private:
  void pointAtProduct(std::optional<QPoint> cell);

  MatrixView* a_;
  MatrixView* b_;
  MatrixView* c_;
  QLabel* error_ = makeParagraph("small", "roundingError");
};

}  // namespace gpulab
