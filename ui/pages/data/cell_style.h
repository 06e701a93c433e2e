// How the cells of a matrix are coloured, and how their values are written.
#pragma once

#include <QImage>

#include "gpu/experiments/tile.h"

class QPainter;

namespace gpulab {

constexpr QColor cellInk(0x14, 0x18, 0x26);
// The heat map's colour for a `share` from 0 to 1. It runs from pale blue to magenta and darkens
// all the way, so that it can also be read in greyscale.
QRgb rampColour(double share);

class CellStyle {
 public:
  CellStyle() = default;
  // Spreads the colours over the values of this tile.
  explicit CellStyle(const Tile& tile);
  // A greyscale style, for cells that hold brightnesses from 0 to 1.
  static CellStyle inGrey();

  QRgb colourOf(const Tile& tile, qsizetype sample) const;
  QImage imageOf(const Tile& tile) const;

  // Sets the painter's font so that every cell's number fits, or returns false if none would.
  bool prepareText(QPainter& painter, QSizeF cell) const;
  void paintText(QPainter& painter, const QRectF& cell, const Tile& tile, qsizetype sample) const;

  static QString textOf(const Tile& tile, qsizetype sample, int floatDigits);

 private:
  double lowest_ = 0, highest_ = 0;
  qsizetype longestText_ = 1;  // Zero for a picture, whose cells show no text.

  bool isGrey_ = false;
  QRgb wrong_ = 0, unwritten_ = 0;
};

}  // namespace gpulab
