#include "gpu/matrix/own_matrix.h"

#include "gpu/problem.h"

namespace gpulab {

void requireMatrixFits(qint64 rows, qint64 columns) {
  if (columns > OwnMatrix::largestSide)
    throw Error(Code::MatrixTooLarge, {{"what", "columns"}, {"maximum", OwnMatrix::largestSide}});
  if (rows > OwnMatrix::largestSide)
    throw Error(Code::MatrixTooLarge, {{"what", "rows"}, {"maximum", OwnMatrix::largestSide}});
  if (rows * columns > OwnMatrix::mostCells) {
    throw Error(Code::MatrixTooLarge, {{"what", "cells"},
                                       {"maximum", OwnMatrix::mostCells},
                                       {"columns", columns},
                                       {"most_rows", OwnMatrix::mostCells / columns}});
  }
}

}  // namespace gpulab
