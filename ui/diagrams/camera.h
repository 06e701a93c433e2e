// Pan and zoom for the diagrams: maps a drawing's own units to a rectangle of the screen,
// `screenRect`.
#pragma once

#include <QRectF>
#include <algorithm>

namespace gpulab {

struct Camera {
  QRectF screenRect;
  QRectF bounds;              // The whole drawing, in drawing units.
  QSizeF scale{1, 1};         // Pixels per drawing unit.
  QPointF origin;             // The point of the drawing at the port's top left corner.
  bool zoomedByUser = false;  // The user has zoomed, so the scale is no longer chosen for them.

  QPointF toScreen(QPointF at) const {
    return screenRect.topLeft() +
           QPointF((at.x() - origin.x()) * scale.width(), (at.y() - origin.y()) * scale.height());
  }
  QRectF toScreen(const QRectF& area) const {
    return {toScreen(area.topLeft()), toScreen(area.bottomRight())};
  }
  QPointF toDrawing(QPointF pixel) const {
    const QPointF inPort = pixel - screenRect.topLeft();
    return origin + QPointF(inPort.x() / scale.width(), inPort.y() / scale.height());
  }
  QRectF visible() const { return {origin, toDrawing(screenRect.bottomRight())}; }

  void panBy(QPointF pixels) { moveTo(toDrawing(screenRect.topLeft() - pixels)); }

  // Moves only if the area is out of sight, so that the picture stands still when it can.
  void reveal(const QRectF& area) {
    const QRectF seen = visible();
    const auto along = [](double from, double to, double start, double length) {
      if (from >= start && to <= start + length) return start;
      return to - from > length ? from : (from + to - length) / 2;
    };
    moveTo({along(area.left(), area.right(), seen.left(), seen.width()),
            along(area.top(), area.bottom(), seen.top(), seen.height())});
  }

  // Zooms about `pixel`, no further out than fits the whole drawing and no further in than
  // `mostScale`.
  void zoomBy(double factor, QPointF pixel, double mostScale, Qt::Orientations axes) {
    const bool both = axes.testFlag(Qt::Vertical);
    const double toFit =
        std::min(screenRect.width() / bounds.width() / scale.width(),
                 both ? screenRect.height() / bounds.height() / scale.height() : 1e9);
    factor = std::clamp(factor, std::min(1.0, toFit), std::max(1.0, mostScale / scale.width()));
    const QPointF anchor = toDrawing(pixel);
    scale = {scale.width() * factor, scale.height() * (both ? factor : 1)};
    moveTo(origin + anchor - toDrawing(pixel));
    zoomedByUser = true;
  }

  void moveTo(QPointF wanted) {
    const QSizeF seen = visible().size();
    origin = {std::max(bounds.left(), std::min(wanted.x(), bounds.right() - seen.width())),
              std::max(bounds.top(), std::min(wanted.y(), bounds.bottom() - seen.height()))};
  }
};

}  // namespace gpulab
