#pragma once

#include "gpu/matrix/own_matrix.h"
#include "gpu/stop.h"

namespace gpulab {

// Numbers as people type them and as spreadsheets save them. These throw an Error that names the
// row and the column.
OwnMatrix parseMatrix(const QString& text, const Stop& stop = {});
OwnMatrix readMatrix(const QString& path, const Stop& stop = {});

// A line for each row, which parseMatrix() reads back as the same matrix.
QByteArray matrixAsText(const OwnMatrix& matrix, char separator, bool decimalComma);

}  // namespace gpulab
