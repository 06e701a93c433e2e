// How an ArrayPane paints itself. Values get pale colours, so that the elements that the current
// step accesses stand out.

#include <QPainter>

#include "ui/diagrams/array_pane.h"
#include "ui/style/theme.h"

namespace gpulab {
namespace {

QRectF inset(const QRectF& cell) {
  const double gap = std::min(2.5, std::min(cell.width(), cell.height()) / 14);
  return cell.adjusted(gap, gap, -gap, -gap);
}

// Keeps a cell at least 3 pixels wide and tall, however far the view is zoomed out.
QRectF atLeastVisible(QRectF cell) {
  const QPointF centre = cell.center();
  cell.setSize(cell.size().expandedTo({3, 3}));
  cell.moveCenter(centre);
  return cell;
}

// An element's red, green and blue: its first three fields if `asColour`, or else its first field
// three times, which gives grey. Empty if a field is undefined.
std::optional<std::array<double, 3>> channelsOf(const debugger::RecordedArray& array,
                                                std::int64_t element, int step, bool asColour) {
  std::array<double, 3> channels{};
  for (std::size_t i = 0; i < (asColour ? channels.size() : 1); ++i) {
    const std::optional<sim::Word> bits = array.valueAt(element, array.parts[i], step);
    if (!bits) return {};
    const double value = sim::numberOf(*array.parts[i].type, *bits);
    std::fill(channels.begin() + i, channels.end(), std::isfinite(value) ? value : 0);
  }
  return channels;
}

}  // namespace

template <typename Visit>
void ArrayPane::forEachVisible(const Visit& visit) const {
  const QRectF seen = camera.visible() & camera.bounds;
  const auto below = [](double at) { return static_cast<std::int64_t>(std::floor(at)); };
  for (std::int64_t row = below(seen.top()); static_cast<double>(row) < seen.bottom(); ++row) {
    for (std::int64_t column = below(seen.left()); static_cast<double>(column) < seen.right();
         ++column) {
      if (const std::int64_t element = row * columns_ + column;
          element >= first_ && element <= last_)
        visit(element);
    }
  }
}

// Paints the visible cells as a heat map or a picture. Where there are many, only a sample of them
// is read, which bounds the cost of a repaint.
void ArrayPane::paintColours(QPainter& painter, const Scene& scene) const {
  const Theme& theme = Theme::current();
  const debugger::RecordedArray& array = arrayIn(scene);
  const QRectF seen = camera.visible() & camera.bounds;
  const QRectF cells(QPointF(std::floor(seen.left()), std::floor(seen.top())),
                     QPointF(std::ceil(seen.right()), std::ceil(seen.bottom())));
  const double most = asPicture_ ? 256 : 128;
  const QSize samples = cells.size().boundedTo({isOneRow_ ? 1024 : most, most}).toSize();
  const bool asColour = asPicture_ && (array.parts.size() == 3 || array.parts.size() == 4);

  std::vector<std::pair<QPoint, std::optional<std::array<double, 3>>>> values;
  double lowest = INFINITY;
  double highest = -INFINITY;
  for (int y = 0; y < samples.height(); ++y) {
    for (int x = 0; x < samples.width(); ++x) {
      const auto row = static_cast<std::int64_t>(
          std::floor(cells.top() + y * cells.height() / samples.height()));
      const auto column =
          static_cast<std::int64_t>(std::floor(cells.left() + x * cells.width() / samples.width()));
      const std::int64_t element = row * columns_ + column;
      if (element < 0 || element >= elements_) continue;
      const auto& channels =
          values.emplace_back(QPoint(x, y), channelsOf(array, element, scene.step, asColour))
              .second;
      if (channels)
        std::tie(lowest, highest) = std::pair(std::min(lowest, std::ranges::min(*channels)),
                                              std::max(highest, std::ranges::max(*channels)));
    }
  }
  if (asPicture_ && array.parts.front().bytes() == 1 && lowest >= 0)
    std::tie(lowest, highest) = std::pair(0, 255);

  QImage image(samples, QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  const auto shareOf = [&](double value) {
    return highest > lowest ? (value - lowest) / (highest - lowest) : 0;
  };
  const auto level = [&](double value) { return static_cast<int>(255 * shareOf(value)); };
  for (const auto& [at, channels] : values) {
    const QColor colour =
        !channels    ? blend(theme.line, theme.faint, 0.35)
        : asPicture_ ? QColor(level((*channels)[0]), level((*channels)[1]), level((*channels)[2]))
                     : blend(theme.card, theme.keyword, 0.05 + 0.25 * shareOf(channels->front()));
    image.setPixel(at, colour.rgb());
  }
  painter.setRenderHint(QPainter::LosslessImageRendering);
  painter.drawImage(camera.toScreen(cells), image);
}

// Shows as many digits as the cell has room for. The font size asked for depends on the zoom and
// not on the value, so that the array looks even.
void ArrayPane::paintValue(QPainter& painter, const Scene& scene, std::int64_t element) const {
  const double slack = camera.scale.width() / valueSize_.width();
  const int digits = slack >= 2.4 ? 4 : slack >= 1.6 ? 3 : 2;
  const double points = arrayIn(scene).parts.front().type->number.isFloat() && digits > 2
                            ? 2.4 + 3.3 * slack
                            : 6.6 * slack;
  drawFitted(painter, rectOf(element), briefTextOf(scene, element, digits),
             std::clamp(points, 6.0, 11.0));
}

void ArrayPane::paintCell(QPainter& painter, const Scene& scene, std::int64_t element) const {
  const Theme& theme = Theme::current();
  const bool isOutside = element < 0 || element >= elements_;
  if (!showsValues() && !isOutside) {
    painter.setPen(QPen(theme.card, 1));
    painter.setBrush(Qt::NoBrush);
    return painter.drawRect(rectOf(element));
  }
  const bool isUndefined =
      !arrayIn(scene).valueAt(element, arrayIn(scene).parts.front(), scene.step);
  const QRectF cell = inset(rectOf(element));
  painter.setPen(isOutside ? QPen(theme.faint, 1, Qt::DotLine) : QPen(theme.line, 1));
  painter.setBrush(isOutside ? theme.card : isUndefined ? theme.line : theme.window);
  painter.drawRoundedRect(cell, 3, 3);
  painter.setPen(isUndefined ? theme.muted : theme.text);
  if (!isOutside) paintValue(painter, scene, element);
}

// Global memory moves whole 32-byte sectors. For a costly access, shade the elements that share a
// sector with an accessed one, since they are transferred but not used.
void ArrayPane::paintWastedElements(QPainter& painter, const Scene& scene) const {
  const debugger::RecordedArray& array = arrayIn(scene);
  if (!scene.showsCost || array.isShared()) return;
  const std::int64_t perSector = sim::sectorBytes / array.elementBytes();
  if (perSector <= 1) return;
  for (const auto& [element, accessMark] : accessMarks_) {
    if (!accessMark.isCostly || accessMark.isFaulty) continue;
    const std::int64_t start = element / perSector * perSector;
    for (std::int64_t other = start; other < std::min(start + perSector, elements_); ++other) {
      if (accessMarks_.contains(other)) continue;
      painter.fillRect(showsValues() ? inset(rectOf(other)) : rectOf(other),
                       Theme::current().wasted);
      painter.setPen(Qt::black);
      if (showsValues()) paintValue(painter, scene, other);
    }
  }
}

void ArrayPane::paintAccessMarks(QPainter& painter, const Scene& scene) const {
  const Theme& theme = Theme::current();
  const debugger::RecordedArray& array = arrayIn(scene);
  paintWastedElements(painter, scene);
  for (const auto& [element, accessMark] : accessMarks_) {
    const QColor colour = accessMark.isFaulty || accessMark.isCostly ? theme.heat : theme.action;
    const QRectF cell = atLeastVisible(inset(rectOf(element)));
    if (!showsValues()) {
      painter.fillRect(cell, colour);
      continue;
    }
    const bool isFilled = accessMark.writes && !accessMark.isFaulty;
    painter.setPen(QPen(colour, 2, accessMark.isFaulty ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(isFilled ? colour : colour == theme.heat ? theme.badWash : theme.accentWash);
    painter.drawRoundedRect(cell, 3, 3);
    painter.setPen(isFilled ? QColor(Qt::white) : accessMark.isFaulty ? theme.bad : theme.text);
    paintValue(painter, scene, element);
  }

  if (!scene.marked || scene.marked->arrayAddress != array.address) return;
  painter.setPen(QPen(theme.text, 2));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(atLeastVisible(rectOf(scene.marked->index)));
}

// Writes the index under every cell or, where cells are narrow, under every 2nd, 4th and so on.
void ArrayPane::paintIndices(QPainter& painter) const {
  const Theme& theme = Theme::current();
  const QRectF seen = camera.visible() & camera.bounds;
  const double room =
      6.2 * static_cast<double>(QString::number(static_cast<qint64>(seen.right())).size()) + 5;
  const auto every = static_cast<std::int64_t>(
      std::bit_ceil(static_cast<std::uint64_t>(std::ceil(room / camera.scale.width()))));
  painter.setFont(diagramFont(7.5, QFont::Normal));
  for (auto slot =
           static_cast<std::int64_t>(std::ceil(seen.left() / static_cast<double>(every))) * every;
       static_cast<double>(slot) + 0.5 < seen.right(); slot += every) {
    const auto outOfBoundsMark =
        slot == last_ ? accessMarks_.upper_bound(last_)
        : slot == first_ && !accessMarks_.empty() && accessMarks_.begin()->first < first_
            ? accessMarks_.begin()
            : accessMarks_.end();
    const QRectF cell = rectOf(slot);
    painter.setPen(slot < 0 || slot >= elements_ ? theme.bad : theme.muted);
    painter.drawText(
        QRectF(cell.left(), cell.bottom(), cell.width(), 13), Qt::AlignCenter | Qt::TextDontClip,
        QString::number(outOfBoundsMark == accessMarks_.end() ? slot : outOfBoundsMark->first));
  }
}

void ArrayPane::paint(QPainter& painter, const Scene& scene) const {
  constexpr double smallestWithGaps = 6;
  painter.save();
  painter.setClipRect(camera.screenRect.adjusted(-1, -1, 1, 1));
  if (!showsValues()) paintColours(painter, scene);
  if (!asPicture_ && std::min(camera.scale.width(), camera.scale.height()) >= smallestWithGaps) {
    painter.setRenderHint(QPainter::Antialiasing, showsValues());
    forEachVisible([&](std::int64_t element) { paintCell(painter, scene, element); });
  }
  paintAccessMarks(painter, scene);
  painter.restore();
  if (isOneRow_) paintIndices(painter);
}

}  // namespace gpulab
