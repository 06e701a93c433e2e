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
  // It had no-break spaces, and each stood where it could group thousands.
  bool mayBeGrouped = false;
};

// A text's titles and rows, without its blank lines, comments and brackets.
class Lines {
 public:
  static constexpr qint64 longest = 8 << 20;

  Lines(QTextStream& stream, Stop stop) : stream_(stream), stop_(std::move(stop)) {}

  std::optional<Line> next();
  // Those that it has passed so far.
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
