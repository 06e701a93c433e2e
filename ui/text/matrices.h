// Messages about reading a user's matrix: why it was refused, or which parts were skipped.
#pragma once

#include <QString>

#include "gpu/matrix/user_matrix.h"
#include "gpu/problem.h"

namespace gpulab::text {

// The message for Code::BadMatrix or Code::MatrixTooLarge, without the file's name.
QString ofMatrix(const Problem& problem);
// Lists the lines and row labels that the reader skipped. Empty if the text held only numbers.
QString skippedIn(const UserMatrix& matrix);

}  // namespace gpulab::text
