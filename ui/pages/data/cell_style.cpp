#include "ui/pages/data/cell_style.h"

#include <QLocale>
#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "ui/style/theme.h"

namespace gpulab {
namespace {

constexpr int digitsInCell = 4;

}  // namespace

QRgb rampColour(double share) {
  constexpr std::array<QRgb, 3> stops{0xCDE6F2, 0xA29CE3, 0xD264CC};
  const QRgb from = stops[share < 0.5 ? 0 : 1];
  const QRgb to = stops[share < 0.5 ? 1 : 2];
  const double along = share < 0.5 ? 2 * share : 2 * share - 1;
  const auto blend = [&](int (*channel)(QRgb)) {
    return static_cast<int>(std::lerp(channel(from), channel(to), along));
  };
  return qRgb(blend(qRed), blend(qGreen), blend(qBlue));
}

CellStyle::CellStyle(const Tile& tile)
    : wrong_(Theme::current().heat.rgb()), unwritten_(Theme::current().line.rgb()) {
  if (tile.type == CellType::Colour) longestText_ = 0;
  bool first = true;
  for (qsizetype i = 0; longestText_ > 0 && i < tile.cells.size(); ++i) {
    if (tile.mark(i) != Mark::Right || !std::isfinite(tile.value(i))) continue;
    lowest_ = first ? tile.value(i) : std::min(lowest_, tile.value(i));
    highest_ = first ? tile.value(i) : std::max(highest_, tile.value(i));
    longestText_ = std::max(longestText_, textOf(tile, i, digitsInCell).size());
    first = false;
  }
}

CellStyle CellStyle::inGrey() {
  CellStyle style(Tile{.type = CellType::Colour});
  style.isGrey_ = true;
  return style;
}

QRgb CellStyle::colourOf(const Tile& tile, qsizetype sample) const {
  if (tile.mark(sample) == Mark::Unwritten) return unwritten_;
  if (tile.mark(sample) == Mark::Wrong || !std::isfinite(tile.value(sample))) return wrong_;
  if (tile.type == CellType::Colour) return tile.cells[sample];
  if (isGrey_) return greyPixel(tile.value(sample));
  return rampColour(
      highest_ > lowest_
          ? std::clamp((tile.value(sample) - lowest_) / (highest_ - lowest_), 0.0, 1.0)
          : 0);
}

QImage CellStyle::imageOf(const Tile& tile) const {
  QImage image(tile.region.columns.count, tile.region.rows.count,
               tile.type == CellType::Colour ? QImage::Format_ARGB32 : QImage::Format_RGB32);
  auto* pixels = reinterpret_cast<QRgb*>(image.bits());
  for (qsizetype i = 0; i < tile.cells.size(); ++i) pixels[i] = colourOf(tile, i);
  return image;
}

bool CellStyle::prepareText(QPainter& painter, QSizeF cell) const {
  if (longestText_ == 0) return false;
  constexpr double digitWidth = 0.64;  // As a fraction of the font's pixel size.
  const double size =
      std::min({(cell.width() - 6) / (digitWidth * longestText_), 0.45 * cell.height(), 26.0});
  if (size < 9) return false;
  QFont font = painter.font();
  font.setPixelSize(static_cast<int>(size));
  font.setWeight(QFont::Medium);
  painter.setFont(font);
  return true;
}

void CellStyle::paintText(QPainter& painter, const QRectF& cell, const Tile& tile,
                          qsizetype sample) const {
  painter.setPen(tile.mark(sample) == Mark::Unwritten ? Theme::current().muted : cellInk);
  painter.drawText(cell, Qt::AlignCenter, textOf(tile, sample, digitsInCell));
  if (tile.mark(sample) == Mark::Wrong) painter.drawLine(cell.bottomLeft(), cell.topRight());
}

QString CellStyle::textOf(const Tile& tile, qsizetype sample, int floatDigits) {
  if (tile.mark(sample) == Mark::Unwritten && tile.cells[sample] == poisonCell) return "?";
  if (tile.type == CellType::Colour) return QColor(tile.cells[sample]).name();
  QLocale locale;
  if (!tile.texts.isEmpty()) return QString(tile.texts[sample]).replace('.', locale.decimalPoint());
  locale.setNumberOptions(QLocale::OmitGroupSeparator);
  const double value = tile.value(sample);
  if (tile.type == CellType::Int || (std::abs(value) < 1e8 && value == std::floor(value)))
    return locale.toString(value, 'f', 0);
  return locale.toString(value, 'g', floatDigits);
}

}  // namespace gpulab
