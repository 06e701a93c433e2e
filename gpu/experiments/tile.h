// Views of an experiment's matrices, and the tiles (bounded samples of them) that reports store and
// the Data page draws.
#pragma once

#include <QList>
#include <QString>
#include <QStringList>
#include <bit>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>

#include "gpu/stop.h"

namespace gpulab {

// Outputs are filled with this before a run. It is -1 as an int and a NaN as a float.
constexpr std::byte poisonByte{0xFF};
constexpr std::uint32_t poisonCell = 0xFFFFFFFF;

// Saved files hold each mark as its value, so add a new one only at the end.
enum class Mark : char { Right, Wrong, Unwritten };
enum class CellType { Int, Float, Colour };

// The opaque pixel of a brightness from 0 to 1.
inline std::uint32_t greyPixel(double brightness) {
  const double level = brightness > 0 ? std::min(brightness, 1.0) : 0;
  return 0xFF000000 | 0x010101U * static_cast<std::uint32_t>(std::lround(255 * level));
}

// `count` samples along one axis, `step` cells apart.
struct Range {
  int first = 0, count = 0, step = 1;

  int at(int sample) const { return first + sample * step; }
  bool operator==(const Range&) const = default;
};

struct Region {
  Range rows, columns;

  bool operator==(const Region&) const = default;
};

// A bounded sample of a matrix, row by row.
struct Tile {
  QString matrix;
  int rows = 0, columns = 0;  // The size of the whole matrix.
  CellType type = CellType::Int;
  Region region{};
  QList<std::uint32_t> cells{};
  QList<Mark> marks{};  // Empty when nothing is wrong.
  QStringList
      texts{};  // The numbers of a user's matrix as written; the cells then only set the colours.

  double value(qsizetype sample) const {
    if (type == CellType::Float) return std::bit_cast<float>(cells[sample]);
    return std::bit_cast<std::int32_t>(cells[sample]);
  }
  bool whole() const { return cells.size() == qint64{rows} * columns; }
  Mark mark(qsizetype sample) const { return marks.isEmpty() ? Mark::Right : marks[sample]; }
  bool operator==(const Tile&) const = default;
};

// Every list is a single row of 32-bit cells. In a WideList two cells make one 64-bit number, and
// in a ByteList each cell holds four bytes.
enum class Layout { Grid, List, WideList, ByteList };

// A view of a row-major matrix of 32-bit cells in host memory.
struct Matrix {
  QString id;
  int rows, columns;
  CellType type;
  const void* cells;
  Layout layout = Layout::Grid;
  std::function<Mark(int row, int column)> markAt{};        // Unset when nothing is wrong.
  std::function<double(int row, int column)> expectedAt{};  // Likewise.

  std::span<const std::byte> bytes() const {
    return {static_cast<const std::byte*>(cells), std::size_t{4} * rows * columns};
  }
};

template <typename Cell, std::size_t extent>
Matrix listOf(const QString& id, std::span<Cell, extent> cells) {
  return {id,
          1,
          static_cast<int>(cells.size_bytes() / 4),
          CellType::Int,
          cells.data(),
          sizeof(Cell) == 8   ? Layout::WideList
          : sizeof(Cell) == 1 ? Layout::ByteList
                              : Layout::List};
}

// The whole of a small matrix, 32 × 32 samples of a large one, or the start of a list.
Region previewRegion(const Matrix& matrix);

Region cutTo(const Region& region, int rows, int columns);

// Clips the region to the matrix. Each sample gets the mark of the first faulty cell among those
// that it stands for, so that sampling hides no error.
Tile sampleTile(const Matrix& matrix, Region region, const Stop& stop);

}  // namespace gpulab
