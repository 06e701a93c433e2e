#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace gpulab::matrix {

using Cells = std::vector<std::string_view>;

// Without their quotes and the spaces around them. The separator ' ' is any run of spaces and tabs.
Cells splitCells(std::string_view line, char separator);
// Without the empty cells at both ends.
Cells filledPart(Cells cells);

// How a number is written.
struct Spelling {
  // The decimal mark that it has, or that its groups imply, and what groups its thousands; or 0.
  char mark = 0, group = 0;
  // As in 1,234, where the mark could also group thousands.
  bool doubtful = false;
};

// Nothing if the cell is no number.
std::optional<Spelling> spellingOf(std::string_view cell);

}  // namespace gpulab::matrix
