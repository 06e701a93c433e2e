// Builds a UserMatrix row by row, and finds the one decimal mark that fits all of its cells.
#pragma once

#include "gpu/matrix/cells.h"
#include "gpu/matrix/layout.h"
#include "gpu/matrix/user_matrix.h"
#include "gpu/problem.h"

namespace gpulab::matrix {

class RowReader {
 public:
  explicit RowReader(const Layout& layout) : layout_(layout) {}

  void add(const Line& line);
  int columns() const { return matrix_.columns; }
  UserMatrix finish() &&;

 private:
  void requireWidth(qsizetype filled, qsizetype withEmpty);
  void addCell(std::string_view cell, qsizetype column);
  Problem at(const char* what, qsizetype column, std::string_view value = {}) const;
  char decimalMark() const;

  Layout layout_;
  UserMatrix matrix_;
  qint64 line_ = 0;
  // The decimal mark, and the first unambiguous cell, which decided it.
  char mark_ = 0;
  QString markedCell_;
  // Errors that are held back, because later rows decide whether they apply.
  std::optional<Problem> doubtfulPoint_, doubtfulComma_, emptyInFirstRow_;
};

}  // namespace gpulab::matrix
