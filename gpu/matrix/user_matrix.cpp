#include "gpu/matrix/user_matrix.h"

#include "gpu/problem.h"

namespace gpulab {

void UserMatrix::Skipped::add(qint64 line, const QString& text) {
  constexpr int longest = 100;
  // A title that ends in a comment is added twice, but counts as one line.
  if (!first.contains(line)) ++lines;
  first[line] = text.left(longest).simplified();
  if (first.size() > mostKept) first.remove(first.lastKey());
}

void requireMatrixFits(qint64 rows, qint64 columns) {
  if (columns > UserMatrix::largestSide)
    throw Error(Code::MatrixTooLarge, {{"what", "columns"}, {"maximum", UserMatrix::largestSide}});
  if (rows > UserMatrix::largestSide)
    throw Error(Code::MatrixTooLarge, {{"what", "rows"}, {"maximum", UserMatrix::largestSide}});
  if (rows * columns > UserMatrix::mostCells) {
    throw Error(Code::MatrixTooLarge, {{"what", "cells"},
                                       {"maximum", UserMatrix::mostCells},
                                       {"columns", columns},
                                       {"most_rows", UserMatrix::mostCells / columns}});
  }
}

}  // namespace gpulab
