// A small square image, enlarged without blurring. It can overlay the quarter circle that is used
// to estimate π from random pairs.
#pragma once

#include <QPainter>
#include <QWidget>

#include "ui/style/theme.h"

namespace gpulab {

class SquareView : public QWidget {
 public:
  enum class Overlay { None, QuarterCircle };

  explicit SquareView(Overlay overlay) : overlay_(overlay) { setMinimumSize(80, 80); }

  void setImage(const QImage& image) {
    image_ = image;
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const int side = std::min(width(), height()) - 1;
    const QRect square(0, 0, side, side);
    QPainter painter(this);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(square, image_);
    painter.setPen(Theme::current().line);
    painter.drawRect(square);
    if (overlay_ == Overlay::None || image_.isNull()) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().heat, 1.5, Qt::DashLine));
    painter.drawArc(QRect(-side, 0, 2 * side, 2 * side), 0, 90 * 16);
  }

 private:
  Overlay overlay_;
  QImage image_;
};

}  // namespace gpulab
