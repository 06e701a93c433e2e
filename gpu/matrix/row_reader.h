#pragma once

#include "gpu/matrix/cells.h"
#include "gpu/matrix/layout.h"
#include "gpu/matrix/user_matrix.h"
#include "gpu/problem.h"

namespace gpulab::matrix {

// Makes a matrix of its rows, and finds the one decimal mark that fits them all.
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
  // Set by the first cell that leaves no doubt.
  char mark_ = 0;
  QString markedCell_;
  // What to say if later rows do not settle these.
  std::optional<Problem> doubtfulPoint_, doubtfulComma_, emptyInFirstRow_;
};

}  // namespace gpulab::matrix
