#include "gpu/matrix/matrix_text.h"

#include <QFile>
#include <functional>

#include "gpu/matrix/row_reader.h"

namespace gpulab {
namespace {

// Counts the text's lines afresh, up to a limit.
using LineCounter = std::function<qint64(qint64 limit)>;

qint64 countLines(QTextStream&& stream, qint64 limit, const Stop& stop) {
  matrix::Lines lines(stream, stop);
  qint64 count = 0;
  while (count < limit && lines.next()) ++count;
  return count;
}

// Enough lines to get past the titles and to tell the separator.
std::vector<matrix::Line> headOf(matrix::Lines& lines) {
  std::vector<matrix::Line> head;
  for (qint64 bytes = 0; head.size() < 3 || (head.size() < 100 && bytes < 1 << 20);) {
    std::optional<matrix::Line> line = lines.next();
    if (!line) break;
    bytes += std::ssize(line->text);
    head.push_back(std::move(*line));
  }
  return head;
}

UserMatrix matrixFrom(QTextStream&& stream, const LineCounter& count, const Stop& stop) {
  matrix::Lines lines(stream, stop);
  const std::vector<matrix::Line> head = headOf(lines);
  const matrix::Layout layout = matrix::layoutOf(head);
  matrix::RowReader reader(layout);
  for (qsizetype i = layout.titles; i < std::ssize(head); ++i) reader.add(head[i]);

  // Counting is far quicker than reading, so a matrix that is too large is refused early.
  const qint64 mostRows =
      std::min<qint64>(UserMatrix::largestSide, UserMatrix::mostCells / reader.columns());
  requireMatrixFits(count(layout.titles + mostRows + 1) - layout.titles, reader.columns());

  while (const std::optional<matrix::Line> line = lines.next()) reader.add(*line);
  UserMatrix matrix = std::move(reader).finish();
  matrix.skipped = lines.comments();
  matrix.skipped.rowLabels = layout.hasRowLabels;
  for (qsizetype i = 0; i < layout.titles; ++i)
    matrix.skipped.add(head[i].number, QString::fromStdString(head[i].text));
  return matrix;
}

// Whether to write decimal commas. Follows `asked`, unless the text would then not read back.
bool writesCommas(const UserMatrix& matrix, char separator, bool asked) {
  bool decided = false;
  for (qint64 index = 0; index < std::ssize(matrix.cells) && (asked || !decided); ++index) {
    const QByteArrayView number = matrix.numberAt(index);
    // “1,” and “,5” are no numbers.
    const qsizetype point = number.indexOf('.');
    if (point < 0) continue;
    const auto digitAt = [&](qsizetype at) {
      return at >= 0 && at < number.size() && QChar::isDigit(number[at]);
    };
    if (!digitAt(point - 1) || !digitAt(point + 1)) return false;
    if (decided) continue;
    const auto format = matrix::numberFormatOf({number.begin(), number.end()});
    decided = format && !format->isAmbiguous;
  }
  // If every fraction is ambiguous, like 1.234, the reader assumes the separator's usual mark.
  return decided ? asked : separator == ';' && matrix.columns > 1;
}

}  // namespace

UserMatrix parseMatrix(const QString& text, const Stop& stop) {
  matrix::requireBytesFit(text.size());
  QString shared = text;
  const auto count = [&](qint64 limit) {
    return countLines(QTextStream(&shared, QIODevice::ReadOnly), limit, stop);
  };
  return matrixFrom(QTextStream(&shared, QIODevice::ReadOnly), count, stop);
}

UserMatrix readMatrix(const QString& path, const Stop& stop) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly))
    throw Error(Code::FileUnreadable, {{key::cause, file.errorString()}});
  matrix::requireBytesFit(file.size());
  const auto count = [&](qint64 limit) -> qint64 {
    // A pipe can be read only once.
    QFile again(path);
    if (file.isSequential() || !again.open(QIODevice::ReadOnly)) return 0;
    return countLines(QTextStream(&again), limit, stop);
  };
  return matrixFrom(QTextStream(&file), count, stop);
}

QByteArray matrixAsText(const UserMatrix& matrix, char separator, bool decimalComma) {
  decimalComma = writesCommas(matrix, separator, decimalComma);
  const bool commasPart = separator == ',' || matrix.columns == 1;
  const bool pairs = separator == ',' && matrix.columns == 2;
  QByteArray text;
  text.reserve(matrix.digits.size() + std::ssize(matrix.cells));
  for (qint64 index = 0; index < std::ssize(matrix.cells); ++index) {
    const QByteArrayView number = matrix.numberAt(index);
    const qsizetype comma = decimalComma ? number.indexOf('.') : -1;
    // Quote a cell with a leading zero, since the line 1,05 could be read as a single number.
    const bool padded = pairs && number.size() > 1 && number[0] == '0' && !number.contains('.');
    const bool quoted = (comma >= 0 && commasPart) || padded;
    if (quoted) text += '"';
    text.append(number);
    if (comma >= 0) text[text.size() - number.size() + comma] = ',';
    if (quoted) text += '"';
    text += (index + 1) % matrix.columns == 0 ? '\n' : separator;
  }
  return text;
}

}  // namespace gpulab
