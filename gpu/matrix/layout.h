// Guesses a matrix text's layout from its first lines: the separator, titles and row labels.
#pragma once

#include "gpu/matrix/lines.h"

namespace gpulab::matrix {

// Where the numbers are in a text.
struct Layout {
  char separator = ' ';
  // The lines above the matrix, and the empty columns to its left.
  qsizetype titles = 0, margin = 0;
  bool hasRowLabels = false;  // In the first column.
  // From a "rows columns" line, which counts as the last title.
  std::optional<qint64> declaredRows{};
};

// `head` is the text's first lines. Throws Error(BadMatrix).
Layout layoutOf(const std::vector<Line>& head);

}  // namespace gpulab::matrix
