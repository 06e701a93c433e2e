#pragma once

#include <QRectF>
#include <optional>

#include "gpu/experiments/tile.h"

namespace gpulab {

// Which part of a matrix a widget shows. Points in cells have the column as x and the row as y.
class Viewport {
 public:
  void setMatrix(QSize cells);
  void setSize(QSizeF pixels);

  QSize matrix() const { return cells_; }
  double zoom() const { return zoom_; }  // 1 shows the whole matrix.
  QPointF centre() const { return centre_; }
  void look(double zoom, QPointF centre);
  // Keeps the point under `pixel` where it is.
  void zoomBy(double factor, QPointF pixel);
  void panBy(QPointF pixels);

  QSizeF cellSize() const;
  QRectF rectOf(const QRectF& cells) const;
  std::optional<QPoint> cellAt(QPointF pixel) const;
  // What is in view, with samples about two pixels apart at the closest.
  Region visibleRegion() const;

 private:
  double fittedCell() const;
  QPointF pointAt(QPointF pixel) const;

  QSize cells_{1, 1};
  QSizeF pixels_{1, 1};
  double zoom_ = 1;
  QPointF centre_{0.5, 0.5};
};

}  // namespace gpulab
