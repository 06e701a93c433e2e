// Reads and writes a matrix as text, in the forms that people type and spreadsheets save.
#pragma once

#include "gpu/matrix/user_matrix.h"
#include "gpu/stop.h"

namespace gpulab {

// For a bad cell, these throw an Error that names its row and column.
UserMatrix parseMatrix(const QString& text, const Stop& stop = {});
UserMatrix readMatrix(const QString& path, const Stop& stop = {});

// A line for each row, which parseMatrix() reads back as the same matrix.
QByteArray matrixAsText(const UserMatrix& matrix, char separator, bool decimalComma);

}  // namespace gpulab
