#include "gpu/matrix/layout.h"

#include <QRegularExpression>
#include <algorithm>
#include <span>

#include "gpu/matrix/cells.h"
#include "gpu/problem.h"

namespace gpulab::matrix {
namespace {

bool isNumber(std::string_view cell) { return numberFormatOf(cell).has_value(); }

bool onlyNumbers(const Cells& cells) {
  return std::ranges::all_of(cells, [](auto cell) { return cell.empty() || isNumber(cell); });
}

bool matches(std::string_view text, const QRegularExpression& pattern) {
  return QString::fromUtf8(QByteArrayView(text)).contains(pattern);
}

// Excel's “sep=;”.
std::optional<char> declaredSeparator(const Line& line) {
  static const QRegularExpression declaration("^\"?sep=[;,\t ]");
  if (!matches(line.text, declaration)) return {};
  return line.text[line.text.find('=') + 1];
}

// Picks the separator that splits the most lines into rows of numbers. If none splits any, picks
// the one that finds the most numbers in the last line.
char likeliestSeparator(const std::vector<Line>& head) {
  char best = ' ';
  std::pair<qsizetype, qsizetype> bestScore;
  // The earlier separator wins a tie: in “1 234;5” the space groups thousands, and in “1,5 200,5”
  // the commas are decimal marks.
  for (const char separator : {';', '\t', ' ', ','}) {
    qsizetype rows = 0, inLast = 0;
    for (const Line& line : head) {
      const Cells cells = splitCells(line.text, separator);
      // A tab at either end may be an indent or a typo, so it does not count as a separator.
      const bool parted = (separator == '\t' ? filledPart(cells) : cells).size() > 1;
      if (parted && onlyNumbers(cells)) ++rows;
      inLast = parted ? 1 + std::ranges::count_if(cells, isNumber) : 0;
    }
    const std::pair score(rows, rows > 0 ? 0 : inLast);
    if (score > bestScore) std::tie(best, bestScore) = std::pair(separator, score);
  }
  return best;
}

// A cell that cannot be a mistyped or missing number: it has no digit, or it starts with a letter
// as V1 does.
bool isWord(std::string_view cell, bool inWideLine) {
  static const QRegularExpression missing(
      R"((?i)^([-+]?(nan|inf|infinity)|n/?a|null|none|#\S+|-|\p{L}+:\d{3})$)");
  static const QRegularExpression word(
      R"(^\D+$|^[("'“«]?\p{L}|\p{L}{4}|^\[,\d+\]$|^\d{4}-\d\d-\d\d$)");
  // A byte or two that are not UTF-8 may have been a sign or a full-width digit.
  static const QRegularExpression lostWord(R"(\x{FFFD}{3}|^[A-Za-z])");
  if (cell.find("\uFFFD") != std::string_view::npos) return !inWideLine || matches(cell, lostWord);
  return matches(cell, word) && !matches(cell, missing);
}

// A row with a typo must never pass for a title, so a line that could be either is a row.
bool isTitle(std::string_view line, const Cells& cells, qsizetype columns) {
  static const QRegularExpression phrase(R"(^\p{Lu}\p{L}+ \d+, )");  // Such as “Lab 2, 2026”.
  if (cells.empty()) return true;
  const bool isAsWide = std::ssize(cells) == columns;
  const bool startsWithWord = isWord(cells[0], isAsWide);
  const qsizetype words = std::ranges::count_if(cells, [&](auto cell) {
    return isWord(cell, isAsWide) || (startsWithWord && cell.ends_with(','));
  });
  const qsizetype others =
      std::ssize(cells) - words - std::ranges::count(cells, std::string_view());
  const bool hasDigit = line.find_first_of("0123456789") != std::string_view::npos;
  if (others == 0 || (words > 0 && !hasDigit)) return true;
  if (isAsWide) return startsWithWord && words >= others && (words > 1 || matches(line, phrase));
  // A whole row with a label before it or a remark after it.
  if (std::ssize(cells) > columns && columns > 1 &&
      (onlyNumbers({cells.begin(), cells.begin() + columns}) ||
       onlyNumbers({cells.end() - columns, cells.end()})))
    return false;
  return startsWithWord ? words >= others || others < columns || columns == 1 : words > others;
}

// Whether the cells read 0, 1, 2 and so on, or 1, 2, 3 and so on.
bool countsUp(const Cells& cells) {
  for (int next = !cells.empty() && cells[0] == "1" ? 1 : 0; const std::string_view cell : cells) {
    if (cell != std::to_string(next++)) return false;
  }
  return true;
}

// Whether the first line is a header whose corner is empty or missing, above rows that start with
// their labels. Since labels may be numbers, the header must leave no other reading.
bool headsLabelledRows(std::span<const Line> lines, char separator) {
  if (lines.size() < 2) return false;
  Cells header = splitCells(lines[0].text, separator);
  const bool hasCorner = header.front().empty();
  if (hasCorner) header.erase(header.begin());
  if (header.empty() || std::ranges::count(header, std::string_view()) > 0) return false;
  Cells labels;
  for (const Line& row : lines.subspan(1))
    labels.push_back(splitCells(row.text, separator).front());
  if (splitCells(lines[1].text, separator).size() != header.size() + 1 || labels.front().empty())
    return false;

  const bool isSetOff =
      hasCorner || lines[0].text.starts_with(' ') || lines[1].text.starts_with('"');
  const bool areLabels = countsUp(labels) || std::ranges::none_of(labels, isNumber);
  if (!std::ranges::all_of(header, [](auto cell) { return isWord(cell, true); }))
    return isSetOff && countsUp(header) && areLabels;
  return hasCorner || (isSetOff && areLabels);
}

// The number of rows, if the first line is “rows columns”, or the side of a square, and is itself
// too short to be a row.
std::optional<qint64> rowsDeclaredIn(std::span<const Line> lines, char separator) {
  static const QRegularExpression size(R"(^ *(\d{1,5})(?:(?: +| *[\t,;] *)(\d{1,5}))? *$)");
  const auto match = size.match(QString::fromStdString(lines[0].text));
  if (lines.size() < 2 || !match.hasMatch()) return {};
  const qint64 width = std::ssize(filledPart(splitCells(lines[1].text, separator)));
  if (width <= match.lastCapturedIndex() ||
      width != match.captured(match.lastCapturedIndex()).toInt())
    return {};
  return match.captured(1).toInt();
}

// Refuses Matrix Market files and MATLAB output with a scale factor, such as “1.0e+03 *”. Skipping
// that line as a title would silently give a different matrix.
void refuseOtherFormats(const std::vector<Line>& head) {
  static const QRegularExpression scale(R"(^\s*1\.0+e[-+]\d+ \*\s*$)");
  for (const Line& line : head) {
    const bool isScale = matches(line.text, scale);
    if (isScale || line.text.starts_with("%%MatrixMarket"))
      throw Error(Code::BadMatrix,
                  {{key::what, isScale ? "scale" : "matrix_market"}, {key::atLine, line.number}});
  }
}

// Throws if each line could be either several columns or a single number.
void requireOneReading(std::span<const Line> rows, char separator) {
  // Plain “1,2” is two columns. A leading zero as in “1,05”, or a tab, suggests a decimal comma.
  static const QRegularExpression pair(R"(^\s*-?(0|[1-9]\d*),\d+\s*$)"), sign(R"(,0\d|\t)");
  const auto matching = [](const QRegularExpression& pattern) {
    return [&pattern](const Line& line) { return matches(line.text, pattern); };
  };
  auto doubt = rows.end();
  if (separator == ',' && std::ranges::all_of(rows, matching(pair)))
    doubt = std::ranges::find_if(rows, matching(sign));
  if (separator == ' ' && std::ranges::all_of(rows, &Line::mayBeGrouped)) doubt = rows.begin();
  if (doubt == rows.end()) return;
  throw Error(Code::BadMatrix,
              {{key::what, separator == ',' ? "comma_or_columns" : "space_or_columns"},
               {key::row, qint64{doubt - rows.begin() + 1}},
               {key::column, 1},
               {key::line, doubt->number},
               {key::valueText, QString::fromStdString(doubt->text).trimmed()}});
}

}  // namespace

Layout layoutOf(const std::vector<Line>& head) {
  if (head.empty()) throw Error(Code::BadMatrix, {{key::what, "no_numbers"}});
  refuseOtherFormats(head);
  const std::optional<char> declared = declaredSeparator(head.front());
  Layout layout{.separator = declared ? *declared : likeliestSeparator(head)};
  const auto filled = [&](const Line& line) {
    return filledPart(splitCells(line.text, layout.separator));
  };

  const auto model = std::ranges::find_if(head, onlyNumbers, filled);
  const qsizetype columns = std::ssize(filled(model == head.end() ? head.back() : *model));
  std::span<const Line> rows(head);
  while (!rows.empty()) {
    layout.hasRowLabels = headsLabelledRows(rows, layout.separator);
    layout.declaredRows =
        layout.hasRowLabels ? std::nullopt : rowsDeclaredIn(rows, layout.separator);
    const bool isLastTitle = layout.hasRowLabels || layout.declaredRows;
    if (!isLastTitle && !isTitle(rows[0].text, filled(rows[0]), columns)) break;
    rows = rows.subspan(1);
    if (isLastTitle) break;
  }
  if (rows.empty()) throw Error(Code::BadMatrix, {{key::what, "no_numbers"}});
  if (!declared) requireOneReading(rows, layout.separator);

  layout.titles = std::ssize(head) - std::ssize(rows);
  layout.margin = Lines::longest;
  for (const Line& row : rows) {
    const Cells cells = splitCells(row.text, layout.separator);
    const auto first = std::ranges::find_if_not(cells, &std::string_view::empty);
    layout.margin = std::min<qsizetype>(layout.margin, first - cells.begin());
  }
  return layout;
}

}  // namespace gpulab::matrix
