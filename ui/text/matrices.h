#pragma once

#include <QString>

#include "gpu/matrix/user_matrix.h"
#include "gpu/problem.h"

namespace gpulab::text {

// For Code::BadMatrix and Code::MatrixTooLarge, without the file's name.
QString ofMatrix(const Problem& problem);
// Empty if its text held only numbers.
QString skippedIn(const UserMatrix& matrix);

}  // namespace gpulab::text
