#include "ui/pages/data/flip_animation.h"

#include <QPainter>
#include <cmath>

#include "ui/pages/data/matrix_view.h"
#include "ui/style/theme.h"

namespace gpulab {

FlipAnimation::FlipAnimation(MatrixView* from, MatrixView* to, QWidget* parent)
    : QWidget(parent), from_(from), to_(to) {
  setObjectName("flipAnimation");
  hide();
  turn_.setStartValue(0.0);
  turn_.setEndValue(1.0);
  turn_.setDuration(2200);
  turn_.setEasingCurve(QEasingCurve::InOutSine);
  connect(&turn_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
  connect(&turn_, &QVariantAnimation::finished, this, &QWidget::hide);
}

void FlipAnimation::play() {
  from_->setZoomAndCentre(1, {});
  to_->setZoomAndCentre(1, {});
  setGeometry(from_->geometry() | to_->geometry());
  show();
  raise();
  turn_.stop();
  turn_.start();
}

void FlipAnimation::cancel() {
  turn_.stop();
  hide();
}

QRectF FlipAnimation::matrixRectOf(const MatrixView* view) const {
  return view->viewport()
      .rectOf({QPointF(), view->viewport().matrix()})
      .translated(view->pos() - pos());
}

void FlipAnimation::paintEvent(QPaintEvent* /*event*/) {
  const Tile& tile = *from_->preview();
  const CellStyle& style = from_->cellStyle();
  const QRectF from = matrixRectOf(from_);
  const QRectF to = matrixRectOf(to_);
  const double along = turn_.currentValue().toDouble();

  QPainter painter(this);
  QColor veil = Theme::current().card;
  veil.setAlphaF(0.75F);
  painter.fillRect(from, veil);
  painter.fillRect(to, Theme::current().window);

  // The sheet's two edges swing into each other's places, which is a half turn about the diagonal.
  const auto between = [&](QPointF start, QPointF end) { return start + (end - start) * along; };
  const QPointF corner = between(from.topLeft(), to.topLeft());
  const auto& [rows, columns] = tile.region;
  const QPointF across = between({from.width(), 0}, {0, to.height()}) / columns.count;
  const QPointF down = between({0, from.height()}, {to.width(), 0}) / rows.count;
  const QTransform sheet(across.x(), across.y(), down.x(), down.y(), corner.x(), corner.y());
  if (!sheet.isInvertible()) return;
  painter.setTransform(sheet);
  painter.drawImage(0, 0, style.imageOf(tile));
  painter.resetTransform();

  // Numbers stay upright, and fade while the sheet is seen edge on.
  const QSizeF cell = from_->viewport().cellSize();
  if (rows.step > 1 || columns.step > 1 || !style.prepareText(painter, cell)) return;
  painter.setOpacity(std::abs(1 - 2 * along));
  for (int i = 0; i < tile.cells.size(); ++i) {
    const auto [row, column] = std::div(i, columns.count);
    QRectF place(QPointF(), cell);
    place.moveCenter(sheet.map(QPointF(column + 0.5, row + 0.5)));
    style.paintText(painter, place, tile, i);
  }
}

}  // namespace gpulab
