// The pan and zoom of a MatrixView: maps between cells and pixels. In cell coordinates, x is the
// column and y is the row.
#pragma once

#include <QRectF>
#include <optional>

#include "gpu/experiments/tile.h"

namespace gpulab {

class Viewport {
 public:
  void setMatrix(QSize cells);
  void setSize(QSizeF pixels);

  QSize matrix() const { return cells_; }
  double zoom() const { return zoom_; }  // 1 shows the whole matrix.
  QPointF centre() const { return centre_; }
  void setZoomAndCentre(double zoom, QPointF centre);
  // Keeps the point under `pixel` where it is.
  void zoomBy(double factor, QPointF pixel);
  void panBy(QPointF pixels);

  QSizeF cellSize() const;
  QRectF rectOf(const QRectF& cells) const;
  std::optional<QPoint> cellAt(QPointF pixel) const;
  // The cells in view, sampled so that neighbouring samples are at least that far apart.
  Region visibleRegion(double pixelsPerSample = 2) const;

 private:
  double fittedCell() const;
  QPointF pointAt(QPointF pixel) const;

  QSize cells_{1, 1};
  QSizeF pixels_{1, 1};
  double zoom_ = 1;
  QPointF centre_{0.5, 0.5};
};

}  // namespace gpulab
