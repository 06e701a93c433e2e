#include "ui/pages/data/matrix_view.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/style/theme.h"

namespace gpulab {
namespace {

// The sample that stands for this index, if the range has one.
std::optional<int> sampleFor(const Range& range, int index) {
  if (index < range.first || (index - range.first) / range.step >= range.count) return {};
  return (index - range.first) / range.step;
}

}  // namespace

MatrixView::MatrixView() {
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(120, 120);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void MatrixView::setPreview(const Tile* preview, const Tile* colours, const QString& placeholder) {
  placeholder_ = placeholder;
  layers_.clear();
  if (preview) {
    style_ = isPicture_ ? CellStyle::inGrey() : CellStyle(colours ? *colours : *preview);
    layers_.push_back({*preview, style_.imageOf(*preview)});
    viewport_.setMatrix({preview->columns, preview->rows});
  }
  viewChanged();
}

void MatrixView::setDetail(const Tile& detail) {
  if (layers_.empty()) return;
  layers_.resize(1);
  layers_.push_back({detail, style_.imageOf(detail)});
  update();
}

void MatrixView::setZoomAndCentre(double zoom, QPointF centre) {
  viewport_.setZoomAndCentre(zoom, centre);
  viewChanged();
}

void MatrixView::zoomBy(double factor) {
  setZoomAndCentre(viewport_.zoom() * factor, highlight_.size() == QSize(1, 1)
                                                  ? QRectF(highlight_).center()
                                                  : viewport_.centre());
}

void MatrixView::highlight(const QRect& cells) {
  highlight_ = cells;
  update();
}

void MatrixView::viewChanged() {
  update();
  if (preview() && !preview()->whole()) {
    // Coarse samples do for a heat map, but make the edges in a picture look blocky.
    Q_EMIT detailWanted(isPicture_ ? viewport_.visibleRegion(1) : viewport_.visibleRegion());
  }
}

QString MatrixView::valueAt(QPoint cell) const {
  for (const Layer& layer : layers_) {
    const auto& [rows, columns] = layer.tile.region;
    const auto row = sampleFor(rows, cell.y());
    const auto column = sampleFor(columns, cell.x());
    if (!row || !column || QPoint(columns.at(*column), rows.at(*row)) != cell) continue;
    return CellStyle::textOf(layer.tile, qsizetype{*row} * columns.count + *column, 9);
  }
  return {};
}

void MatrixView::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  if (layers_.empty()) {
    painter.fillRect(rect(), theme.window);
    painter.setPen(theme.muted);
    painter.drawText(rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     placeholder_);
    return;
  }

  const QRectF whole = viewport_.rectOf({QPointF(), viewport_.matrix()}) & rect();
  painter.setClipRect(whole);
  for (const Layer& layer : layers_) paintLayer(painter, layer);
  paintCells(painter, layers_.back().tile);
  painter.setClipping(false);

  if (!highlight_.isNull()) {
    // However small the cells, the outline stays large enough to find.
    QRectF outline = viewport_.rectOf(highlight_);
    const QPointF middle = outline.center();
    outline.setSize(outline.size().expandedTo({7, 7}));
    outline.moveCenter(middle);
    painter.setPen(QPen(theme.text, 2));
    painter.drawRect((outline & rect().adjusted(-4, -4, 4, 4)).adjusted(1, 1, -1, -1));
  }
  if (hasFocus()) {
    painter.setPen(theme.accent);
    painter.drawRect(whole.adjusted(0, 0, -1, -1));
  }
}

// Draws only the samples in view, since the whole preview could scale to a million pixels across.
void MatrixView::paintLayer(QPainter& painter, const Layer& layer) const {
  const auto& [rows, columns] = layer.tile.region;
  const QRectF target = viewport_.rectOf(QRectF(
      columns.first, rows.first, 1.0 * columns.count * columns.step, 1.0 * rows.count * rows.step));
  const QRectF seen = target & rect();
  const double xScale = columns.count / target.width();
  const double yScale = rows.count / target.height();
  if (seen.isEmpty()) return;
  // Without this hint, a PDF would store the image as a blurred JPEG.
  painter.setRenderHint(QPainter::LosslessImageRendering);
  painter.drawImage(
      seen, layer.image,
      QRectF((seen.left() - target.left()) * xScale, (seen.top() - target.top()) * yScale,
             seen.width() * xScale, seen.height() * yScale));
}

void MatrixView::paintCells(QPainter& painter, const Tile& tile) const {
  const auto& [rows, columns] = tile.region;
  const QSizeF size = viewport_.cellSize();
  const double side = std::min(size.width(), size.height());
  if (rows.step > 1 || columns.step > 1 || side < 8) return;

  const Region seen = viewport_.visibleRegion();
  painter.setPen(QPen(Theme::current().card, side < 30 ? 1 : 3));
  for (int row = 0; row <= seen.rows.count; ++row) {
    const double y = viewport_.rectOf(QRectF(0, seen.rows.at(row), 1, 1)).top();
    painter.drawLine(QLineF(0, y, width(), y));
  }
  for (int column = 0; column <= seen.columns.count; ++column) {
    const double x = viewport_.rectOf(QRectF(seen.columns.at(column), 0, 1, 1)).left();
    painter.drawLine(QLineF(x, 0, x, height()));
  }

  if (!style_.prepareText(painter, size)) return;
  for (int y = seen.rows.first; y < seen.rows.at(seen.rows.count); ++y) {
    for (int x = seen.columns.first; x < seen.columns.at(seen.columns.count); ++x) {
      const auto row = sampleFor(rows, y);
      const auto column = sampleFor(columns, x);
      if (row && column)
        style_.paintText(painter, viewport_.rectOf(QRectF(x, y, 1, 1)), tile,
                         qsizetype{*row} * columns.count + *column);
    }
  }
}

void MatrixView::resizeEvent(QResizeEvent* /*event*/) {
  viewport_.setSize(size());
  viewChanged();
}

void MatrixView::wheelEvent(QWheelEvent* event) {
  viewport_.zoomBy(std::pow(1.5, event->angleDelta().y() / 120.0), event->position());
  viewChanged();
  Q_EMIT movedByUser();
}

void MatrixView::mousePressEvent(QMouseEvent* event) { dragFrom_ = event->position(); }

void MatrixView::mouseMoveEvent(QMouseEvent* event) {
  if (layers_.empty()) return;
  if (event->buttons() & Qt::LeftButton) {
    viewport_.panBy(event->position() - std::exchange(dragFrom_, event->position()));
    viewChanged();
    Q_EMIT movedByUser();
  } else if (const auto cell = viewport_.cellAt(event->position())) {
    point(*cell);
  } else {
    Q_EMIT cellHovered({});
  }
}

void MatrixView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
  setZoomAndCentre(1, {});
  Q_EMIT movedByUser();
}

void MatrixView::leaveEvent(QEvent* /*event*/) { Q_EMIT cellHovered({}); }

// Snaps to the sample that is drawn there, so that the value reported matches the colour shown.
void MatrixView::point(QPoint cell) {
  const auto& [rows, columns] = layers_.back().tile.region;
  const auto row = sampleFor(rows, cell.y());
  const auto column = sampleFor(columns, cell.x());
  cursor_ = row && column ? QPoint(columns.at(*column), rows.at(*row)) : cell;
  Q_EMIT cellHovered(cursor_);
}

void MatrixView::moveCursor(QPoint by) {
  const auto& [rows, columns] = layers_.back().tile.region;
  point({std::clamp(cursor_.x() + by.x() * columns.step, 0, viewport_.matrix().width() - 1),
         std::clamp(cursor_.y() + by.y() * rows.step, 0, viewport_.matrix().height() - 1)});
  const QRectF cell(cursor_, QSizeF(1, 1));
  if (!QRectF(rect()).contains(viewport_.rectOf(cell)))
    setZoomAndCentre(viewport_.zoom(), cell.center());
}

void MatrixView::keyPressEvent(QKeyEvent* event) {
  switch (layers_.empty() ? Qt::Key_unknown : event->key()) {
    case Qt::Key_Left:
      moveCursor({-1, 0});
      break;
    case Qt::Key_Right:
      moveCursor({1, 0});
      break;
    case Qt::Key_Up:
      moveCursor({0, -1});
      break;
    case Qt::Key_Down:
      moveCursor({0, 1});
      break;
    case Qt::Key_Plus:
    case Qt::Key_Equal:
      zoomBy(2);
      break;
    case Qt::Key_Minus:
      zoomBy(0.5);
      break;
    case Qt::Key_0:
      setZoomAndCentre(1, {});
      break;
    default:
      event->ignore();
      return;
  }
  Q_EMIT movedByUser();
}

}  // namespace gpulab
