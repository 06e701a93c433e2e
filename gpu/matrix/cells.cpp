#include "gpu/matrix/cells.h"

#include <algorithm>

#include "gpu/matrix/user_matrix.h"

namespace gpulab::matrix {
namespace {

constexpr auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
constexpr auto isBlank = [](char c) { return c == ' ' || c == '\t'; };

bool allDigits(std::string_view text) { return std::ranges::all_of(text, isDigit); }

std::string_view withoutBlanks(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view withoutSign(std::string_view text) {
  return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

// The thousands separator of a text such as 1,234,567, or 0 if the text is not of that form.
char groupOf(std::string_view text) {
  const std::size_t lead = text.size() % 4;
  if (text.size() < 5 || lead == 0 || text[0] == '0' || !allDigits(text.substr(0, lead))) return 0;
  const char group = text[lead];
  if (group != ',' && group != '.' && group != ' ' && group != '\'') return 0;
  for (std::size_t at = lead; at < text.size(); at += 4)
    if (text[at] != group || !allDigits(text.substr(at + 1, 3))) return 0;
  return group;
}

std::optional<NumberFormat> spellingOfMantissa(std::string_view text) {
  std::size_t end = text.size();
  while (end > 0 && isDigit(text[end - 1])) --end;
  if (end == 0) return text.empty() ? std::nullopt : std::optional(NumberFormat{});

  const char last = text[end - 1];
  const bool isMark = last == '.' || last == ',';
  const std::string_view whole = text.substr(0, end - 1), fraction = text.substr(end);
  if (const char group = groupOf(text)) {
    if (!isMark) return NumberFormat{.group = group};
    if (allDigits(whole)) return NumberFormat{.mark = last, .isAmbiguous = true};
    return NumberFormat{.mark = group == ',' ? '.' : ',', .group = group};
  }
  // “1.” and “.5” are numbers, but “1,” is a number and a separator.
  if (!isMark || text.size() == 1 || (last == ',' && (whole.empty() || fraction.empty())))
    return {};
  if (allDigits(whole)) return NumberFormat{.mark = last};
  const char group = groupOf(whole);
  if (group == 0 || group == last) return {};
  return NumberFormat{.mark = last, .group = group};
}

}  // namespace

Cells splitCells(std::string_view line, char separator) {
  const bool spaced = separator == ' ';
  Cells cells;
  bool quoted = false;
  for (std::size_t from = 0, at = 0; at <= line.size(); ++at) {
    if (at < line.size()) {
      if (line[at] == '"') quoted = !quoted;
      if (quoted || !(spaced ? isBlank(line[at]) : line[at] == separator)) continue;
    }
    std::string_view cell = withoutBlanks(line.substr(from, at - from));
    from = at + 1;
    if (spaced && cell.empty()) continue;
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"')
      cell = withoutBlanks(cell.substr(1, cell.size() - 2));
    cells.push_back(cell);
    // Twice the limit leaves room for empty columns around the matrix.
    if (std::ssize(cells) / 2 > UserMatrix::largestSide) requireMatrixFits(1, std::ssize(cells));
  }
  return cells;
}

Cells filledPart(Cells cells) {
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  cells.erase(cells.begin(), std::ranges::find_if_not(cells, &std::string_view::empty));
  return cells;
}

std::optional<NumberFormat> numberFormatOf(std::string_view cell) {
  cell = withoutSign(cell);
  const std::size_t e =
      std::ranges::find_if(cell, [](char c) { return c == 'e' || c == 'E'; }) - cell.begin();
  std::optional<NumberFormat> spelling = spellingOfMantissa(cell.substr(0, e));
  if (!spelling || e == cell.size()) return spelling;
  const std::string_view exponent = withoutSign(cell.substr(e + 1));
  if (exponent.empty() || !allDigits(exponent)) return {};
  spelling->isAmbiguous = false;
  return spelling;
}

}  // namespace gpulab::matrix
