// Reads a matrix text line by line. Normalises Unicode digits and signs, and drops blank lines,
// comments, and NumPy or MATLAB brackets.
#pragma once

#include <QString>
#include <QTextStream>
#include <deque>
#include <optional>
#include <string>

#include "gpu/matrix/user_matrix.h"
#include "gpu/stop.h"

namespace gpulab::matrix {

struct Line {
  // UTF-8, with digits, signs, separators and spaces in ASCII.
  std::string text{};
  qint64 number = 0;
  // The line had no-break spaces, and every one of them could be a thousands separator.
  bool mayBeGrouped = false;
};

// Yields titles and rows alike; layoutOf() tells them apart.
class Lines {
 public:
  static constexpr qint64 longest = 8 << 20;

  Lines(QTextStream& stream, Stop stop) : stream_(stream), stop_(std::move(stop)) {}

  std::optional<Line> next();
  // The comments that have been skipped so far.
  const UserMatrix::Skipped& comments() const { return comments_; }

 private:
  bool refill();
  void dropComment(QString& text);
  std::optional<QString> nextInFile();
  void addBracketed(std::string_view text);
  void endRow();

  QTextStream& stream_;
  Stop stop_;
  QString chunk_;
  qsizetype at_ = 0;
  bool afterReturn_ = false;
  qint64 characters_ = 0, number_ = 0;
  int depth_ = 0, octaveVariables_ = 0;
  UserMatrix::Skipped comments_;
  Line row_;
  std::deque<Line> ready_;
};

// Throws Error(MatrixTooLarge).
void requireBytesFit(qint64 bytes);

}  // namespace gpulab::matrix
