#pragma once

#include "gpu/matrix/lines.h"

namespace gpulab::matrix {

// Where the numbers are in a text.
struct Layout {
  char separator = ' ';
  // The lines above the matrix, and the empty columns to its left.
  qsizetype titles = 0, margin = 0;
  bool hasRowLabels = false;             // In the first column.
  std::optional<qint64> declaredRows{};  // By a size line, which is the last of the titles.
};

// Judged by the text's first lines. Throws Error(BadMatrix).
Layout layoutOf(const std::vector<Line>& head);

}  // namespace gpulab::matrix
