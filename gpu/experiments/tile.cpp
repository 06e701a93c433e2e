#include "gpu/experiments/tile.h"

#include <algorithm>
#include <cstring>

#include "gpu/device/cpu/host.h"
#include "gpu/device/kernel.h"

namespace gpulab {
namespace {

Range cutRange(Range range, int extent) {
  range.first = std::clamp(range.first, 0, extent - 1);
  range.count = std::min(range.count, blocksToCover(extent - range.first, range.step));
  return range;
}

Mark markOfSample(const Matrix& matrix, const Region& region, int top, int left) {
  for (int row = top; row < std::min(top + region.rows.step, matrix.rows); ++row) {
    for (int column = left; column < std::min(left + region.columns.step, matrix.columns);
         ++column) {
      if (const Mark mark = matrix.markAt(row, column); mark != Mark::Right) return mark;
    }
  }
  return Mark::Right;
}

}  // namespace

Region previewRegion(const Matrix& matrix) {
  constexpr int mostCells = 4096;
  if (matrix.layout != Layout::Grid) return {{0, 1}, {0, std::min(matrix.columns, mostCells)}};
  const bool whole = qint64{matrix.rows} * matrix.columns <= mostCells;
  const auto along = [&](int extent) {
    const int step = whole ? 1 : blocksToCover(extent, 32);
    return Range{0, blocksToCover(extent, step), step};
  };
  return {along(matrix.rows), along(matrix.columns)};
}

Region cutTo(const Region& region, int rows, int columns) {
  return {cutRange(region.rows, rows), cutRange(region.columns, columns)};
}

Tile sampleTile(const Matrix& matrix, Region region, const Stop& stop) {
  region = cutTo(region, matrix.rows, matrix.columns);
  Tile tile{matrix.id, matrix.rows, matrix.columns, matrix.type, region};
  tile.cells.resize(qsizetype{region.rows.count} * region.columns.count);
  if (matrix.markAt) tile.marks.resize(tile.cells.size());

  std::uint32_t* cells = tile.cells.data();
  Mark* marks = tile.marks.data();
  const auto* source = static_cast<const std::byte*>(matrix.cells);
  const std::int64_t hidden = std::int64_t{region.rows.step} * region.columns.step;
  const std::int64_t grain = matrix.markAt ? 1 + cpu::cellGrain / hidden : cpu::cellGrain;
  cpu::parallelFor(tile.cells.size(), grain, stop, [&](std::int64_t first, std::int64_t end) {
    for (std::int64_t i = first; i < end; ++i) {
      const int row = region.rows.at(i / region.columns.count);
      const int column = region.columns.at(i % region.columns.count);
      std::memcpy(&cells[i], source + 4 * (std::int64_t{row} * matrix.columns + column), 4);
      if (matrix.markAt) marks[i] = markOfSample(matrix, region, row, column);
    }
  });
  return tile;
}

}  // namespace gpulab
