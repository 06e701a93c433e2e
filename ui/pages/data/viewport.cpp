#include "ui/pages/data/viewport.h"

#include <algorithm>
#include <cmath>

#include "gpu/device/kernel.h"

namespace gpulab {
namespace {

constexpr double largestFittedCell = 76, largestCell = 110, thinnestMatrix = 16;

Range visibleRange(double from, double to, int extent, double cellPixels, double pixelsPerSample) {
  // The step is a power of two and `first` a multiple of it, so that panning samples the same
  // cells.
  const int step = static_cast<int>(
      std::bit_ceil(static_cast<unsigned>(std::ceil(pixelsPerSample / cellPixels))));
  const int first = static_cast<int>(std::clamp(from, 0.0, extent - 1.0)) / step * step;
  const int end = static_cast<int>(std::clamp(std::ceil(to), first + 1.0, 1.0 * extent));
  return {first, blocksToCover(end - first, step), step};
}

}  // namespace

void Viewport::setMatrix(QSize cells) {
  if (std::exchange(cells_, cells) != cells) setZoomAndCentre(1, {});
}

void Viewport::setSize(QSizeF pixels) {
  pixels_ = pixels.expandedTo({1, 1});
  setZoomAndCentre(zoom_, centre_);
}

double Viewport::fittedCell() const {
  return std::min(
      {pixels_.width() / cells_.width(), pixels_.height() / cells_.height(), largestFittedCell});
}

// Cells are square, unless that would make a single row or column too thin to see.
QSizeF Viewport::cellSize() const {
  const double side = fittedCell() * zoom_;
  return {std::max(side, thinnestMatrix / cells_.width()),
          std::max(side, thinnestMatrix / cells_.height())};
}

void Viewport::setZoomAndCentre(double zoom, QPointF centre) {
  zoom_ = std::clamp(zoom, 1.0, largestCell / fittedCell());
  const auto keepInside = [](double wanted, double extent, double visible) {
    return visible >= extent ? extent / 2 : std::clamp(wanted, visible / 2, extent - visible / 2);
  };
  centre_ = {keepInside(centre.x(), cells_.width(), pixels_.width() / cellSize().width()),
             keepInside(centre.y(), cells_.height(), pixels_.height() / cellSize().height())};
}

void Viewport::zoomBy(double factor, QPointF pixel) {
  const QPointF held = pointAt(pixel);
  setZoomAndCentre(zoom_ * factor, centre_);
  setZoomAndCentre(zoom_, centre_ + held - pointAt(pixel));
}

void Viewport::panBy(QPointF pixels) {
  setZoomAndCentre(
      zoom_, centre_ - QPointF(pixels.x() / cellSize().width(), pixels.y() / cellSize().height()));
}

QPointF Viewport::pointAt(QPointF pixel) const {
  return centre_ + QPointF((pixel.x() - pixels_.width() / 2) / cellSize().width(),
                           (pixel.y() - pixels_.height() / 2) / cellSize().height());
}

QRectF Viewport::rectOf(const QRectF& cells) const {
  const QSizeF cell = cellSize();
  return {pixels_.width() / 2 + (cells.left() - centre_.x()) * cell.width(),
          pixels_.height() / 2 + (cells.top() - centre_.y()) * cell.height(),
          cells.width() * cell.width(), cells.height() * cell.height()};
}

std::optional<QPoint> Viewport::cellAt(QPointF pixel) const {
  const QPointF point = pointAt(pixel);
  if (point.x() < 0 || point.y() < 0 || point.x() >= cells_.width() || point.y() >= cells_.height())
    return {};
  return QPoint(static_cast<int>(point.x()), static_cast<int>(point.y()));
}

Region Viewport::visibleRegion(double pixelsPerSample) const {
  const QPointF from = pointAt({0, 0});
  const QPointF to = pointAt({pixels_.width(), pixels_.height()});
  return {visibleRange(from.y(), to.y(), cells_.height(), cellSize().height(), pixelsPerSample),
          visibleRange(from.x(), to.x(), cells_.width(), cellSize().width(), pixelsPerSample)};
}

}  // namespace gpulab
