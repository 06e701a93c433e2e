#include "ui/diagrams/timeline_diagram.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "ui/diagrams/scene.h"
#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/text/numbers.h"

namespace gpulab {

TimelineDiagram::TimelineDiagram() {
  setObjectName("timeline");
  setFocusPolicy(Qt::StrongFocus);
  setMinimumSize(200, 60);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void TimelineDiagram::setRows(TimelineRows rows) {
  all_ = std::move(rows);
  chosen_.reset();
  fit();
}

void TimelineDiagram::fit() {
  constexpr double tallestRow = 46, lowestRow = 12, axisRoom = 16, narrowest = 0.8, widest = 1.15;
  int names = 0;
  for (const TimelineRow& row : std::as_const(all_.rows))
    names = std::max(names, QFontMetrics(diagramFont(8.5)).horizontalAdvance(row.name));
  camera_ = {
      .screenRect = QRectF(rect()).adjusted(names + 14, 0, -2, all_.isToScale ? -axisRoom : 0),
      .bounds = {0, 0, std::max(all_.length, 1.0),
                 std::max(1.0, static_cast<double>(all_.rows.size()))}};
  const double whole = std::max(1.0, camera_.screenRect.width()) / camera_.bounds.width();
  camera_.scale = {
      all_.isToScale ? whole : std::clamp(whole, narrowest, widest),
      std::clamp(camera_.screenRect.height() / camera_.bounds.height(), lowestRow, tallestRow)};
  if (chosen_) select(*chosen_);
  update();
}

void TimelineDiagram::resizeEvent(QResizeEvent* /*event*/) { fit(); }

const TimelineItem* TimelineDiagram::chosen() const {
  return chosen_ ? &all_.rows[chosen_->first].items[chosen_->second] : nullptr;
}

void TimelineDiagram::select(Index index) {
  chosen_ = index;
  camera_.reveal({chosen()->from, 1.0 * index.first, chosen()->to - chosen()->from, 1});
  setAccessibleDescription(chosen()->detail);
  update();
}

void TimelineDiagram::showLaunch(int launch) {
  if (chosen() && chosen()->launch == launch) return;
  for (int row = 0; row < all_.rows.size(); ++row) {
    const QList<TimelineItem>& items = std::as_const(all_.rows)[row].items;
    if (const auto found = std::ranges::find(items, launch, &TimelineItem::launch);
        found != items.end())
      return select({row, static_cast<int>(found - items.begin())});
  }
}

QRectF TimelineDiagram::rectOf(int row, int item) const {
  const TimelineItem& which = all_.rows[row].items[item];
  QRectF box = camera_.toScreen(QRectF(which.from, row + 0.14, which.to - which.from, 0.72));
  box.setWidth(std::max(1.0, box.width()));
  return box;
}

void TimelineDiagram::paintItems(QPainter& painter, int row) const {
  const Theme& theme = Theme::current();
  double paintedTo = -1;
  for (int index = 0; index < all_.rows[row].items.size(); ++index) {
    const TimelineItem& item = all_.rows[row].items[index];
    const bool isChosen = chosen_ == Index(row, index);
    const QRectF box = rectOf(row, index) & camera_.screenRect.adjusted(-8, 0, 8, 0);
    // Thousands of calls can share one pixel, so skip those that would add nothing visible.
    if (box.isEmpty() || (box.right() < paintedTo + 0.5 && !isChosen)) continue;
    paintedTo = std::max(paintedTo, box.right());
    const double radius = all_.isToScale ? 0 : 5;
    painter.setPen(isChosen ? QPen(theme.text, 2) : Qt::NoPen);
    if (item.isFaulty) painter.setPen(QPen(theme.heat, isChosen ? 3 : 2));
    painter.setBrush(item.colour);
    painter.drawRoundedRect(box, radius, radius);
    if (box.width() < 28 || box.height() < 11) continue;
    painter.setPen(item.colour.lightness() < 110 ? Qt::white : Qt::black);
    const QRectF seen = box & camera_.screenRect;
    if (drawFitted(painter, seen.adjusted(2, 0, -2, 0), item.label, 8.5)) continue;
    painter.setFont(diagramFont(7));
    painter.drawText(seen, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(item.label, Qt::ElideRight,
                                                      static_cast<int>(seen.width()) - 4));
  }
}

void TimelineDiagram::paintTemperatures(QPainter& painter, int row) const {
  const QList<QPointF>& points = all_.rows[row].temperatures;
  const auto [coolest, hottest] = std::ranges::minmax(points, {}, &QPointF::y);
  // Span at least 10 degrees, so that a change of one degree does not look like a leap.
  const double range = std::max(10.0, hottest.y() - coolest.y());
  QPolygonF line;
  for (const QPointF& point : points)
    line << camera_.toScreen(
        QPointF(point.x(), row + 0.85 - 0.7 * (point.y() - coolest.y()) / range));
  painter.setPen(QPen(Theme::current().heat, 2));
  painter.drawPolyline(line);
  painter.setBrush(Theme::current().heat);
  painter.drawEllipse(line.last(), 1.5, 1.5);
  painter.setFont(diagramFont(8));
  const QString degrees = coolest.y() == hottest.y()
                              ? text::celsius(hottest.y())
                              : text::celsius(coolest.y()) + " – " + text::celsius(hottest.y());
  QRectF box = camera_.toScreen(QRectF(0, row, 1, 0.7));
  box.setLeft(camera_.screenRect.left());
  box.setRight(camera_.screenRect.right());
  painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, degrees);
}

void TimelineDiagram::paintAxis(QPainter& painter) const {
  constexpr double leastPixels = 90;
  const double least = leastPixels / camera_.scale.width();
  const double decade = std::pow(10, std::floor(std::log10(least)));
  const double spacing = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
  const QRectF seen = camera_.visible();
  const double bottom =
      std::min(camera_.screenRect.bottom(), camera_.toScreen(camera_.bounds).bottom());
  painter.setFont(diagramFont(7.5, QFont::Normal));
  for (auto tick = static_cast<qint64>(std::ceil(seen.left() / spacing));
       static_cast<double>(tick) * spacing < seen.right(); ++tick) {
    const double moment = static_cast<double>(tick) * spacing;
    const double x = camera_.toScreen(QPointF(moment, 0)).x();
    painter.setPen(Theme::current().line);
    painter.drawLine(QLineF(x, 0, x, bottom + 4));
    painter.setPen(Theme::current().muted);
    // When zoomed in, ticks differ only in their later digits, which text::duration would round
    // away.
    const QString label =
        moment < 100 * spacing ? text::duration(moment / 1000) : text::figure(moment, 12) + " µs";
    if (x + painter.fontMetrics().horizontalAdvance(label) < width())
      painter.drawText(QPointF(x + 2, bottom + 12), label);
  }
}

void TimelineDiagram::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing, !all_.isToScale);
  if (all_.isToScale) paintAxis(painter);
  for (int row = 0; row < all_.rows.size(); ++row) {
    const QRectF band = camera_.toScreen(QRectF(0, row, 1, 1));
    if (band.bottom() > camera_.screenRect.bottom() + 1 || band.top() < -1) continue;
    painter.setClipping(false);
    painter.setFont(diagramFont(band.height() < 16 ? 7 : 8.5));
    painter.setPen(hasFocus() && chosen_ && chosen_->first == row ? theme.accent : theme.muted);
    painter.drawText(QRectF(0, band.top(), camera_.screenRect.left(), band.height()),
                     Qt::AlignVCenter, all_.rows[row].name);
    painter.setClipRect(camera_.screenRect.adjusted(-2, 0, 2, 0));
    if (!all_.rows[row].temperatures.isEmpty()) {
      paintTemperatures(painter, row);
      continue;
    }
    painter.setPen(theme.line);
    painter.drawLine(QLineF(camera_.screenRect.left(), band.center().y(),
                            camera_.screenRect.right(), band.center().y()));
    paintItems(painter, row);
  }

  // A thin scroll indicator along the bottom shows that part of the timeline is out of view.
  const double share = camera_.visible().width() / camera_.bounds.width();
  if (share > 0.99) return;
  painter.setClipping(false);
  painter.fillRect(
      QRectF(camera_.screenRect.left() +
                 camera_.screenRect.width() * camera_.origin.x() / camera_.bounds.width(),
             height() - 3, std::max(8.0, camera_.screenRect.width() * share), 3),
      theme.faint);
}

// Finds the nearest item within a few pixels, since a short kernel is too narrow to hit exactly.
std::optional<TimelineDiagram::Index> TimelineDiagram::itemAt(QPointF pixel) const {
  const int row = static_cast<int>(camera_.toDrawing(pixel).y());
  if (!camera_.screenRect.contains(pixel) || row >= all_.rows.size()) return {};
  std::optional<Index> found;
  double nearest = 4;
  for (int index = 0; index < all_.rows[row].items.size(); ++index) {
    const QRectF box = rectOf(row, index);
    const double distance = std::max({0.0, box.left() - pixel.x(), pixel.x() - box.right()});
    if (distance < nearest) std::tie(found, nearest) = std::pair(Index(row, index), distance);
  }
  return found;
}

bool TimelineDiagram::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const std::optional<Index> index = itemAt(help->pos());
  QString detail = index ? all_.rows[index->first].items[index->second].detail : QString();
  // One fact on each line, so that no number is parted from its unit.
  detail.replace(" · ", "\n").replace(' ', QChar::Nbsp);
  QToolTip::showText(help->globalPos(), asToolTip(detail), this);
  return true;
}

void TimelineDiagram::mousePressEvent(QMouseEvent* event) {
  pressedAt_ = draggedTo_ = event->position();
}

void TimelineDiagram::mouseMoveEvent(QMouseEvent* event) {
  camera_.panBy(event->position() - std::exchange(draggedTo_, event->position()));
  update();
}

void TimelineDiagram::mouseReleaseEvent(QMouseEvent* event) {
  const std::optional<Index> index = itemAt(event->position());
  if (!index ||
      (event->position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance())
    return;
  select(*index);
  Q_EMIT itemChosen(*chosen());
}

void TimelineDiagram::zoomAt(QPointF pixel, double factor) {
  constexpr double mostPixelsForMicrosecond = 200;
  camera_.zoomBy(factor, pixel, mostPixelsForMicrosecond, Qt::Horizontal);
  update();
}

void TimelineDiagram::wheelEvent(QWheelEvent* event) {
  const QPoint turn = event->angleDelta();
  if (all_.isToScale && turn.y() != 0)
    return zoomAt(event->position(), std::pow(1.4, turn.y() / 120.0));
  camera_.panBy({1.0 * turn.x() + turn.y(), 0});
  update();
}

// Left and Right go through the items of all rows, in the order of their starts.
void TimelineDiagram::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_0) return fit();
  if (all_.isToScale && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus))
    return zoomAt(
        chosen_ ? rectOf(chosen_->first, chosen_->second).center() : camera_.screenRect.center(),
        key == Qt::Key_Minus ? 0.5 : 2);
  if (key != Qt::Key_Left && key != Qt::Key_Right) return QWidget::keyPressEvent(event);

  std::vector<std::pair<double, Index>> order;
  for (int row = 0; row < all_.rows.size(); ++row) {
    for (int index = 0; const TimelineItem& item : std::as_const(all_.rows)[row].items)
      order.emplace_back(item.from, Index(row, index++));
  }
  if (order.empty()) return;
  std::ranges::sort(order);
  const auto here =
      chosen_ ? std::ranges::find(order, std::pair(chosen()->from, *chosen_)) - order.begin() : -1;
  select(order[std::clamp<std::ptrdiff_t>(here + (key == Qt::Key_Left ? -1 : 1), 0,
                                          std::ssize(order) - 1)]
             .second);
  Q_EMIT itemChosen(*chosen());
}

}  // namespace gpulab
