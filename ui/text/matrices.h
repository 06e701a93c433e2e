#pragma once

#include <QString>

#include "gpu/problem.h"

namespace gpulab::text {

// For Code::BadMatrix and Code::MatrixTooLarge, without the file's name.
QString ofMatrix(const Problem& problem);

}  // namespace gpulab::text
