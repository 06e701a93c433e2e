#include "ui/pages/data/factor_grid.h"

#include <QKeyEvent>
#include <QPainter>
#include <cmath>

#include "gpu/experiments/primes.h"
#include "ui/pages/data/cell_style.h"
#include "ui/style/theme.h"
#include "ui/text/numbers.h"

namespace gpulab {

FactorGrid::FactorGrid() {
  setObjectName("factors");
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setMinimumHeight(13 * rows);
}

void FactorGrid::setRange(qint64 first, qint64 count, int bound) {
  if (first != first_ || chosen_ >= first + count) top_ = chosen_ = first;
  first_ = first;
  last_ = first + count - 1;
  primes_ = primesBelow(bound);
  update();
}

int FactorGrid::factorIndexOf(qint64 number) const {
  const auto found = std::ranges::find_if(primes_, [=](int prime) { return number % prime == 0; });
  return static_cast<int>(found - primes_.begin());
}

QColor FactorGrid::colourOf(int factorIndex) const {
  if (factorIndex == std::ssize(primes_)) return Theme::current().action;
  return rampColour(std::log(factorIndex + 1) / std::log(primes_.size() + 1));
}

std::pair<qint64, int> FactorGrid::chosenRow() const {
  const qint64 start = chosen_ - (chosen_ - first_) % columns;
  return {start, std::min<qint64>(columns, last_ - start + 1)};
}

void FactorGrid::choose(qint64 number) {
  chosen_ = std::clamp(number, first_, last_);
  top_ = std::clamp(top_, chosenRow().first - qint64{rows - 1} * columns, chosenRow().first);
  update();
  Q_EMIT moved();
}

void FactorGrid::scrollBy(qint64 rowCount) {
  const qint64 lowest =
      first_ + std::max<qint64>(0, (last_ - first_) / columns - rows + 1) * columns;
  top_ = std::clamp(top_ + rowCount * columns, first_, lowest);
  choose(chosen_ + rowCount * columns);
}

void FactorGrid::turnPages(int pages) { scrollBy(qint64{pages} * rows); }

QRectF FactorGrid::rectOf(int cell) const {
  const double left = fontMetrics().horizontalAdvance(text::count(last_)) + 12;
  const QSizeF size((width() - left - 1) / columns, (height() - 2.0) / rows);
  const int row = cell / columns;
  return {QPointF(left + cell % columns * size.width(), 1 + row * size.height()), size};
}

void FactorGrid::paintEvent(QPaintEvent*) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  QFont small = font();
  small.setPointSizeF(rectOf(0).width() < 22 ? 7 : 8.5);
  for (int cell = 0; cell < columns * rows && contains(top_ + cell); ++cell) {
    const QRectF box = rectOf(cell).adjusted(0.75, 0.75, -0.75, -0.75);
    if (cell % columns == 0) {
      painter.setFont(font());
      painter.setPen(top_ + cell == chosenRow().first ? theme.text : theme.muted);
      painter.drawText(QRectF(0, box.top(), box.left() - 7, box.height()),
                       Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                       text::count(top_ + cell));
    }
    const int index = factorIndexOf(top_ + cell);
    const bool rough = index == std::ssize(primes_);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(index));
    painter.drawRoundedRect(box, 3, 3);
    painter.setFont(small);
    painter.setPen(rough ? QColor(Qt::white) : cellInk);
    painter.drawText(box, Qt::AlignCenter, rough ? "★" : QString::number(primes_[index]));
  }
  painter.setBrush(Qt::NoBrush);
  painter.setPen(QPen(hasFocus() ? theme.heat : theme.text, 2));
  painter.drawRoundedRect(rectOf(static_cast<int>(chosen_ - top_)), 3, 3);
}

void FactorGrid::mouseMoveEvent(QMouseEvent* event) {
  for (int cell = 0; cell < columns * rows; ++cell) {
    if (rectOf(cell).contains(event->position()) && top_ + cell != chosen_)
      return choose(top_ + cell);
  }
}

void FactorGrid::wheelEvent(QWheelEvent* event) {
  if (const int turn = event->angleDelta().y(); turn != 0) scrollBy(turn > 0 ? -1 : 1);
}

void FactorGrid::keyPressEvent(QKeyEvent* event) {
  const QMap<int, qint64> targets{
      {Qt::Key_Left, chosen_ - 1},     {Qt::Key_Right, chosen_ + 1},
      {Qt::Key_Up, chosen_ - columns}, {Qt::Key_Down, chosen_ + columns},
      {Qt::Key_Home, first_},          {Qt::Key_End, last_}};
  if (targets.contains(event->key())) return choose(targets[event->key()]);
  if (event->key() == Qt::Key_PageUp) return turnPages(-1);
  if (event->key() == Qt::Key_PageDown) return turnPages(1);
  QWidget::keyPressEvent(event);
}

}  // namespace gpulab
