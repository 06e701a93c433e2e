// Animates a transpose: an overlay on two MatrixViews, in which the first matrix turns over its
// diagonal and lands on the second.
#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace gpulab {

class MatrixView;

class FlipAnimation : public QWidget {
 public:
  FlipAnimation(MatrixView* from, MatrixView* to, QWidget* parent);

  void play();
  void cancel();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QRectF matrixRectOf(const MatrixView* view) const;

  MatrixView* from_;
  MatrixView* to_;
  QVariantAnimation turn_;
};

}  // namespace gpulab
