#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace gpulab {

class MatrixView;

// Covers its parent's two views while the first turns over its diagonal and lands on the second.
class FlipAnimation : public QWidget {
 public:
  FlipAnimation(MatrixView* from, MatrixView* to, QWidget* parent);

  void play();
  void cancel();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QRectF placeOf(const MatrixView* view) const;

  MatrixView* from_;
  MatrixView* to_;
  QVariantAnimation turn_;
};

}  // namespace gpulab
