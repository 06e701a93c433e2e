// Splits a line of text into cells, and recognises how the number in a cell is written.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace gpulab::matrix {

using Cells = std::vector<std::string_view>;

// Returns the cells without their quotes and surrounding spaces. The separator ' ' stands for any
// run of spaces and tabs.
Cells splitCells(std::string_view line, char separator);
// Without the empty cells at both ends.
Cells filledPart(Cells cells);

// How a number is written.
struct NumberFormat {
  // `mark` is the decimal mark, written or implied by the grouping, and `group` is the thousands
  // separator. Each is 0 if there is none.
  char mark = 0, group = 0;
  // True for a cell such as 1,234, whose mark could also be a thousands separator.
  bool isAmbiguous = false;
};

// Nothing if the cell is no number.
std::optional<NumberFormat> numberFormatOf(std::string_view cell);

}  // namespace gpulab::matrix
