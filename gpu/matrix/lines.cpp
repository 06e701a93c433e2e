#include "gpu/matrix/lines.h"

#include <QRegularExpression>

#include "gpu/matrix/user_matrix.h"
#include "gpu/problem.h"

namespace gpulab::matrix {
namespace {

// Maps full-width characters, dashes and spaces to ASCII. NFKC normalisation would not do, since it
// turns 10² into 102.
QString respelled(QString text) {
  static const QRegularExpression invisible("[\uFEFF\u200B\u200E\u200F]");
  for (QChar& c : text.remove(invisible)) {
    if (c.unicode() < 0x80) continue;
    if (c >= u'！' && c <= u'～') c = QChar(c.unicode() - u'！' + u'!');
    if (c.isSpace()) c = u' ';
    if (c == u'−' || c.category() == QChar::Punctuation_Dash) c = u'-';
    if (c == u'、' || c == u'､') c = u',';
    if (c == u'’') c = u'\'';
  }
  return text;
}

bool noBreakSpacesMayGroup(const QString& text) {
  static const QRegularExpression noBreak("[\u00A0\u202F\u2009]"),
      grouped("(?<![^ \t−-])[1-9]\\d{0,2}([\u00A0\u202F\u2009]\\d{3})+(?![^ \t.,])");
  return text.contains(noBreak) && !QString(text).remove(grouped).contains(noBreak);
}

// Leaves only the brackets of “a = array([[1, 2]], dtype=int8)”. False if the line opens none.
bool unwrap(QString& text, bool inBrackets) {
  static const QRegularExpression opening(R"(^\s*(\w+\s*=\s*)?([\w.]+\()?(?=\[))"),
      closing(R"(\](,\s*dtype=[\w.]+)?\);?\s*$)");
  // R prints [,1] above a column and [1,] before a row, and these are labels.
  static const QRegularExpression labelOfR(R"(^\s*\[(,\d+\]|\d+,\] +[^][,\s]))");
  if (!inBrackets && text.contains(u'[') && text.contains(labelOfR)) return false;
  if (!inBrackets && !(text.contains(u'[') && text.contains(opening))) return false;
  text.remove(opening).replace(closing, "]");
  return true;
}

void requireLineFits(qint64 length, qint64 line) {
  if (length > Lines::longest)
    throw Error(Code::MatrixTooLarge,
                {{key::what, "line"}, {key::line, line}, {key::maximum, Lines::longest}});
}

}  // namespace

void requireBytesFit(qint64 bytes) {
  if (bytes > UserMatrix::largestBytes)
    throw Error(Code::MatrixTooLarge,
                {{key::what, "bytes"}, {key::maximum, UserMatrix::largestBytes}});
}

std::optional<Line> Lines::next() {
  while (ready_.empty()) {
    std::optional<QString> text = nextInFile();
    if (!text) {
      endRow();
      break;
    }
    if (text->toUtf8().size() != text->size()) {
      row_.mayBeGrouped = noBreakSpacesMayGroup(*text);
      text = respelled(*text);
    }
    dropComment(*text);
    if (unwrap(*text, depth_ > 0)) {
      addBracketed(text->toStdString());
    } else {
      row_.text = text->toStdString();
      row_.number = number_;
      endRow();
    }
  }
  if (ready_.empty()) return {};
  Line line = std::move(ready_.front());
  ready_.pop_front();
  return line;
}

// Removes a # comment or a Markdown fence. A spreadsheet's error such as #DIV/0!, #Н/Д or #### is a
// cell, and must not take its row away; we recognise it by its lack of lower-case letters.
void Lines::dropComment(QString& text) {
  static const QRegularExpression comment(
      R"(^\s*#(?!N/A|NV\b|(?!\d)[^\s\p{Ll},;]+[!?/]|(?!\d)[^\s\p{Ll},;]*[\t;,] *-?\d)|(?<= )# |^```\w*$)");
  if (!text.contains(u'#') && !text.startsWith(u'`')) return;
  if (text.startsWith("# name:") && ++octaveVariables_ > 1)
    throw Error(Code::BadMatrix, {{key::what, "several"}, {key::atLine, number_}});
  const auto match = comment.match(text);
  if (!match.hasMatch()) return;
  comments_.add(number_, text.mid(match.capturedStart()));
  text.truncate(match.capturedStart());
}

// Reads in chunks, because readLine() does not end a line at a lone CR, and would never return from
// an endless line.
bool Lines::refill() {
  throwIfStopped(stop_);
  chunk_ = stream_.read(1 << 16);
  requireBytesFit(characters_ += chunk_.size());
  if (chunk_.contains(QChar::Null)) throw Error(Code::BadMatrix, {{key::what, "binary"}});
  at_ = afterReturn_ && chunk_.startsWith(u'\n') ? 1 : 0;
  afterReturn_ = chunk_.endsWith(u'\r');
  if (chunk_.contains(u'\r')) chunk_.replace("\r\n", "\n").replace(u'\r', u'\n');
  return !chunk_.isEmpty();
}

std::optional<QString> Lines::nextInFile() {
  QString text;
  ++number_;
  while (at_ < chunk_.size() || refill()) {
    const qsizetype end = chunk_.indexOf(u'\n', at_);
    text += QStringView(chunk_).sliced(at_, (end < 0 ? chunk_.size() : end) - at_);
    requireLineFits(text.size(), number_);
    at_ = end < 0 ? chunk_.size() : end + 1;
    if (end >= 0) return text;
  }
  return text.isEmpty() ? std::nullopt : std::optional(text);
}

// NumPy wraps a long row inside its inner brackets; MATLAB ends a row with “;” or with the line.
void Lines::addBracketed(std::string_view text) {
  for (const char c : text) {
    if (c == '[' || c == ']' || c == ';') {
      endRow();
      depth_ = std::max(0, depth_ + (c == '[') - (c == ']'));
    } else {
      if (row_.text.empty()) row_.number = number_;
      row_.text += c;
    }
  }
  requireLineFits(std::ssize(row_.text), row_.number);
  if (depth_ < 2) endRow();
  if (!row_.text.empty()) row_.text += ' ';
}

void Lines::endRow() {
  if (row_.text.find_first_not_of(" \t,;\"") != std::string::npos)
    ready_.push_back(std::move(row_));
  row_ = {};
}

}  // namespace gpulab::matrix
