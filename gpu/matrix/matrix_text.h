#pragma once

#include "gpu/matrix/user_matrix.h"
#include "gpu/stop.h"

namespace gpulab {

// Numbers as people type them and as spreadsheets save them. These throw an Error that names the
// row and the column.
UserMatrix parseMatrix(const QString& text, const Stop& stop = {});
UserMatrix readMatrix(const QString& path, const Stop& stop = {});

// A line for each row, which parseMatrix() reads back as the same matrix.
QByteArray matrixAsText(const UserMatrix& matrix, char separator, bool decimalComma);

}  // namespace gpulab
