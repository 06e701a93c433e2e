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
    throw Error(Code::MatrixTooLarge,
                {{key::what, "columns"}, {key::maximum, UserMatrix::largestSide}});
  if (rows > UserMatrix::largestSide)
    throw Error(Code::MatrixTooLarge,
                {{key::what, "rows"}, {key::maximum, UserMatrix::largestSide}});
  if (rows * columns > UserMatrix::mostCells) {
    throw Error(Code::MatrixTooLarge, {{key::what, "cells"},
                                       {key::maximum, UserMatrix::mostCells},
                                       {key::columns, columns},
                                       {key::mostRows, UserMatrix::mostCells / columns}});
  }
}

}  // namespace gpulab
