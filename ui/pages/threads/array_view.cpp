#include "ui/pages/threads/array_view.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <cmath>
#include <span>

#include "ui/pages/data/cell_style.h"
#include "ui/pages/threads/narration.h"
#include "ui/style/theme.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr int titleHeight = 22, sectorBytes = 32;
constexpr double largestCell = 44, smallestWithGaps = 5;

}  // namespace

ArrayView::ArrayView(const Playhead& playhead, int index)
    : playhead_(playhead),
      index_(index),
      array_(playhead.trace().arrays[index]),
      lowest_(INFINITY),
      highest_(-INFINITY) {
  setObjectName("array-" + array_.name);
  setFocusPolicy(Qt::StrongFocus);
  setCursor(Qt::PointingHandCursor);
  setMinimumSize(40, titleHeight + 40);
  // One scale for the whole run, so that a value keeps its colour as it moves.
  const auto include = [this](const std::vector<double>& values) {
    for (const double value : values) {
      if (!std::isfinite(value)) continue;
      lowest_ = std::min(lowest_, value);
      highest_ = std::max(highest_, value);
    }
  };
  include(array_.initial);
  for (const Trace::Event& event : playhead.trace().events) {
    if (event.array == index) include(event.written);
  }
}

QString ArrayView::title() const {
  return (array_.shared ? Tr::tr("%1 (shared)") : Tr::tr("%1 (global)")).arg(array_.name);
}

void ArrayView::present(bool lit, int lane) {
  lit_ = lit;
  lane_ = lane;
  update();
}

QList<int> ArrayView::touched() const {
  QList<int> cells;
  const Trace::Event* event = playhead_.event();
  if (!lit_ || !event || event->array != index_) return cells;
  sim::forEachLane(event->lanes, [&](int lane) {
    for (int i = 0; i < event->cellsPerLane; ++i) cells << event->cells[lane] + i;
  });
  return cells;
}

// Cells are square, except where a long thin array would shrink to a line.
QRectF ArrayView::grid() const {
  const double across = (width() - 1.0) / array_.columns;
  const double down = (height() - titleHeight - 1.0) / array_.rows;
  const double side = std::min({across, down, largestCell});
  const auto stretched = [&](double room) { return std::max(side, std::min(room, 2.0)); };
  return {0, titleHeight, stretched(across) * array_.columns, stretched(down) * array_.rows};
}

QRectF ArrayView::rectOf(int cell) const {
  const QSizeF size(grid().width() / array_.columns, grid().height() / array_.rows);
  const int row = cell / array_.columns;
  return {grid().topLeft() + QPointF(cell % array_.columns * size.width(), row * size.height()),
          size};
}

QImage ArrayView::picture(const std::vector<double>& cells) const {
  const Theme& theme = Theme::current();
  QImage image(array_.columns, array_.rows, QImage::Format_RGB32);
  image.fill(theme.card);
  const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), cells.size());
  std::ranges::transform(cells, pixels.begin(), [&](double value) {
    if (std::isnan(value)) return theme.line.rgb();
    return rampColour(
        highest_ > lowest_ ? std::clamp((value - lowest_) / (highest_ - lowest_), 0.0, 1.0) : 0);
  });

  const QList<int> lit = touched();
  if (lit.isEmpty()) return image;
  const bool costly = text::isCostly(*playhead_.event());
  // The rest of each sector travels too, wanted or not.
  const int perSector = array_.shared ? 1 : sectorBytes / array_.cellBytes;
  for (const int cell : lit) {
    for (int at = cell / perSector * perSector;
         at < std::min<int>((cell / perSector + 1) * perSector, cells.size()); ++at)
      pixels[at] = theme.wasted.rgb();
  }
  for (const int cell : lit) {
    if (cell < std::ssize(pixels)) pixels[cell] = (costly ? theme.heat : theme.action).rgb();
  }
  return image;
}

void ArrayView::paintEvent(QPaintEvent*) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  QFont caption = font();
  caption.setWeight(QFont::DemiBold);
  caption.setPointSizeF(9);
  painter.setFont(caption);
  painter.setPen(hasFocus() ? theme.accent : touched().isEmpty() ? theme.muted : theme.text);
  painter.drawText(
      QRect(0, 0, width(), titleHeight - 3), Qt::AlignVCenter,
      painter.fontMetrics().horizontalAdvance(title()) <= width() ? title() : array_.name);

  const std::vector<double> cells = playhead_.contents(index_);
  const QRectF whole = grid();
  const QRectF first = rectOf(0);
  painter.setRenderHint(QPainter::LosslessImageRendering);
  painter.drawImage(whole, picture(cells));
  if (std::min(first.width(), first.height()) >= smallestWithGaps) {
    for (int column = 1; column < array_.columns; ++column)
      painter.fillRect(QRectF(column * first.width(), whole.top(), 1, whole.height()), theme.card);
    for (int row = 1; row < array_.rows; ++row)
      painter.fillRect(QRectF(0, whole.top() + row * first.height(), whole.width(), 1), theme.card);
  }
  paintNumbers(painter, cells);
  paintMarks(painter);
}

void ArrayView::paintNumbers(QPainter& painter, const std::vector<double>& cells) const {
  const auto textOf = [](double value) { return QLocale().toString(value, 'g', 3); };
  const double widest = painter.fontMetrics().horizontalAdvance(textOf(highest_));
  if (rectOf(0).height() < 18 || rectOf(0).width() < widest + 6) return;
  const QList<int> lit = touched();
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    const QString text = std::isnan(cells[cell]) ? QString() : textOf(cells[cell]);
    painter.setPen(lit.contains(cell) ? QColor(Qt::white) : cellInk);
    if (painter.fontMetrics().horizontalAdvance(text) < rectOf(0).width())
      painter.drawText(rectOf(cell), Qt::AlignCenter, text);
  }
}

void ArrayView::paintMarks(QPainter& painter) const {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(Theme::current().text, 2));
  const Trace::Event* event = playhead_.event();
  if (lane_ >= 0 && event && event->array == index_ && sim::has(event->lanes, lane_))
    painter.drawEllipse(rectOf(event->cells[lane_]).adjusted(-4, -4, 4, 4));
  if (cursor_ >= 0 && hasFocus()) painter.drawRect(rectOf(cursor_).adjusted(-1, -1, 1, 1));
}

void ArrayView::mousePressEvent(QMouseEvent* event) {
  const QPointF at = event->position() - grid().topLeft();
  const int cell = static_cast<int>(at.y() / rectOf(0).height()) * array_.columns +
                   static_cast<int>(at.x() / rectOf(0).width());
  if (grid().contains(event->position()) && cell < std::ssize(array_.initial))
    Q_EMIT chosen(cursor_ = cell);
}

void ArrayView::keyPressEvent(QKeyEvent* event) {
  const QMap<int, int> moves{{Qt::Key_Left, -1},
                             {Qt::Key_Right, 1},
                             {Qt::Key_Up, -array_.columns},
                             {Qt::Key_Down, array_.columns}};
  if (!moves.contains(event->key())) return QWidget::keyPressEvent(event);
  const int next = cursor_ < 0 ? 0 : cursor_ + moves[event->key()];
  if (next >= 0 && next < std::ssize(array_.initial)) Q_EMIT chosen(cursor_ = next);
}

}  // namespace gpulab
