#include "gpu/matrix/row_reader.h"

#include <algorithm>

namespace gpulab::matrix {
namespace {

// Placeholders for the ambiguous mark in 1.234 or 1,234. Once the whole text has been read,
// settleMarks() turns each into a decimal point or removes it.
constexpr char openPoint = 'p', openComma = 'c';

void settleMarks(UserMatrix& matrix, char decimal) {
  const char group = decimal == openPoint ? openComma : openPoint;
  char* digits = matrix.digits.data();
  std::uint32_t from = 0, to = 0;
  for (std::uint32_t& end : matrix.cells) {
    for (; from < end; ++from)
      if (digits[from] != group) digits[to++] = digits[from] == decimal ? '.' : digits[from];
    end = to;
  }
  matrix.digits.truncate(to);
}

// Cuts a cell to a length that is still more than any error message shows.
QString excerpt(std::string_view cell) {
  return QString::fromStdString(std::string(cell.substr(0, 200)));
}

}  // namespace

void RowReader::add(const Line& line) {
  Cells cells = splitCells(line.text, layout_.separator);
  if (layout_.hasRowLabels) cells.erase(cells.begin());
  const auto first = std::ranges::find_if_not(cells, &std::string_view::empty);
  cells.erase(cells.begin(),
              cells.begin() + std::min<qsizetype>(layout_.margin, first - cells.begin()));
  const qsizetype withEmpty = std::ssize(cells);
  while (!cells.empty() && cells.back().empty()) cells.pop_back();

  line_ = line.number;
  ++matrix_.rows;
  requireMatrixFits(matrix_.rows, matrix_.rows == 1 ? std::ssize(cells) : matrix_.columns);
  for (qsizetype column = 0; column < std::ssize(cells); ++column) addCell(cells[column], column);
  requireWidth(std::ssize(cells), withEmpty);
}

void RowReader::requireWidth(qsizetype filled, qsizetype withEmpty) {
  if (matrix_.rows == 1) {
    if (filled == 0) throw Error(at("empty", 0));
    matrix_.columns = static_cast<int>(filled);
    if (withEmpty > filled) emptyInFirstRow_ = at("empty", filled);
  }
  if (filled == matrix_.columns) return;
  if (filled < matrix_.columns && withEmpty >= matrix_.columns) throw Error(at("empty", filled));
  if (filled > matrix_.columns && matrix_.rows == 2 && emptyInFirstRow_)
    throw Error(*emptyInFirstRow_);
  Problem problem = at("ragged", std::min<qsizetype>(filled, matrix_.columns));
  problem.details.insert({{key::foundNumber, filled}, {key::expectedNumber, matrix_.columns}});
  if (layout_.separator == ',') problem.details.set(key::commas, true);
  throw Error(problem);
}

void RowReader::addCell(std::string_view cell, qsizetype column) {
  const std::optional<NumberFormat> spelling = numberFormatOf(cell);
  if (!spelling && cell.find("\uFFFD") != std::string_view::npos)
    throw Error(Code::NotUnicode, {{key::atLine, line_}});
  if (!spelling) throw Error(at(cell.empty() ? "empty" : "word", column, cell));
  const auto [mark, group, isAmbiguous] = *spelling;
  char written = '.';
  if (isAmbiguous) {
    std::optional<Problem>& doubt = mark == '.' ? doubtfulPoint_ : doubtfulComma_;
    if (!doubt) doubt = at("decimal_or_thousands", column, cell);
    written = mark == '.' ? openPoint : openComma;
  } else if (mark != 0 && mark_ == 0) {
    mark_ = mark;
    markedCell_ = excerpt(cell);
  } else if (mark != 0 && mark != mark_) {
    Problem problem = at("mixed_marks", column, cell);
    problem.details.set(key::other, markedCell_);
    throw Error(problem);
  }

  QByteArray& digits = matrix_.digits;
  const qsizetype from = digits.size();
  digits.append(QByteArrayView(cell));
  if (mark != 0 || group != 0) {
    const auto begin = digits.begin() + from, end = std::remove(begin, digits.end(), group);
    std::replace(begin, end, mark, written);
    digits.truncate(end - digits.begin());
  }
  matrix_.cells.push_back(static_cast<std::uint32_t>(digits.size()));
}

Problem RowReader::at(const char* what, qsizetype column, std::string_view value) const {
  Problem problem{
      Code::BadMatrix,
      {{key::what, what}, {key::row, matrix_.rows}, {key::column, column + 1}, {key::line, line_}}};
  if (!value.empty()) problem.details.set(key::valueText, excerpt(value));
  return problem;
}

// If every cell is ambiguous, only the separator's usual decimal mark is accepted: a comma with
// semicolons, and otherwise a point.
char RowReader::decimalMark() const {
  if (mark_ != 0) return mark_;
  const bool semicolons = layout_.separator == ';';
  if (const auto& doubt = semicolons ? doubtfulPoint_ : doubtfulComma_) throw Error(*doubt);
  return doubtfulComma_ ? ',' : '.';
}

UserMatrix RowReader::finish() && {
  if (layout_.declaredRows && layout_.declaredRows != matrix_.rows)
    throw Error(Code::BadMatrix, {{key::what, "size_line"},
                                  {key::expectedNumber, *layout_.declaredRows},
                                  {key::foundNumber, matrix_.rows}});
  matrix_.decimalComma = decimalMark() == ',';
  if (doubtfulPoint_ || doubtfulComma_)
    settleMarks(matrix_, matrix_.decimalComma ? openComma : openPoint);
  // A single column shows no separator.
  if (matrix_.columns > 1 || layout_.separator != ' ') matrix_.separator = layout_.separator;
  return std::move(matrix_);
}

}  // namespace gpulab::matrix
