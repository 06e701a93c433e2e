#pragma once

#include "ui/pages/data/matrix_picture.h"

namespace gpulab {

// A, B and C, where a cell of C lights the row and the column that it is made from.
class MatmulPicture : public MatrixPicture {
 public:
  explicit MatmulPicture(Lab& lab);

  QString headline(const Result& result) const override;

 protected:
  QString titleOf(const QString& id) const override { return id.toUpper(); }
  QString hint() const override;
  void presented(const Result* result) override;

 private:
  void pointAtProduct(std::optional<QPoint> cell);

  MatrixView* a_;
  MatrixView* b_;
  MatrixView* c_;
  QLabel* error_ = makeParagraph("small", "roundingError");
};

}  // namespace gpulab
