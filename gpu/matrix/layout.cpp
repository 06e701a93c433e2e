#include "gpu/matrix/layout.h"

#include <QRegularExpression>
#include <algorithm>
#include <span>

#include "gpu/matrix/cells.h"
#include "gpu/problem.h"

namespace gpulab::matrix {
namespace {

bool isNumber(std::string_view cell) { return spellingOf(cell).has_value(); }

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

// The one that makes rows of numbers of the most lines, or else finds most in the last line.
char likeliestSeparator(const std::vector<Line>& head) {
  char best = ' ';
  std::pair<qsizetype, qsizetype> bestScore;
  // The first wins a tie: “1 234;5” has a group, and “1,5 200,5” has decimal commas.
  for (const char separator : {';', '\t', ' ', ','}) {
    qsizetype rows = 0, inLast = 0;
    for (const Line& line : head) {
      const Cells cells = splitCells(line.text, separator);
      // A tab at either end may only be an indent or a slip.
      const bool parted = (separator == '\t' ? filledPart(cells) : cells).size() > 1;
      if (parted && onlyNumbers(cells)) ++rows;
      inLast = parted ? 1 + std::ranges::count_if(cells, isNumber) : 0;
    }
    const std::pair score(rows, rows > 0 ? 0 : inLast);
    if (score > bestScore) std::tie(best, bestScore) = std::pair(separator, score);
  }
  return best;
}

// A row with a typo must never pass for a title, so a line that could be either is a row.
bool isTitle(std::string_view line, const Cells& cells, qsizetype columns) {
  static const QRegularExpression missing(R"((?i)^([-+]?(nan|inf|infinity)|n/?a|null|none|#\S+)$)");
  static const QRegularExpression numeric(R"(^[-+($€£"']*\.?\d)"), prose(R"(\p{L}{3}|\p{Lo})");
  static const QRegularExpression heading(R"(^\p{Lu}\p{L}+ \d+, )"), date(R"(^\d{4}-\d\d-\d\d$)");
  const auto isProse = [](auto cell) { return matches(cell, prose) && !matches(cell, missing); };
  const auto isWord = [&](auto cell) {
    return isProse(cell) || !(cell.empty() || matches(cell, numeric) || matches(cell, missing));
  };
  if (cells.empty()) return true;
  if (onlyNumbers(cells)) return false;

  const qsizetype numbers = std::ranges::count_if(cells, isNumber);
  const qsizetype others = std::ssize(cells) - numbers;
  if (numbers == 0) return std::ranges::any_of(cells, isWord) || matches(cells[0], date);
  if (std::ssize(cells) == columns)
    return isProse(cells[0]) && others >= numbers && (others > 1 || matches(line, heading));
  // A whole row with a label before it or a remark after it.
  if (std::ssize(cells) > columns && columns > 1 &&
      (onlyNumbers({cells.begin(), cells.begin() + columns}) ||
       onlyNumbers({cells.end() - columns, cells.end()})))
    return false;
  if (isProse(cells[0])) return others >= numbers || numbers < columns || columns == 1;
  return others >= numbers &&
         (isWord(cells[0]) || (others > 1 && std::ranges::any_of(cells, isProse)));
}

// Throws where lines that split into columns could as well be whole numbers.
void requireOneReading(std::span<const Line> rows, char separator) {
  // Plain “1,2” is two columns. The zero of “1,05”, or a tab beside it, speaks for one.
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
              {{"what", separator == ',' ? "comma_or_columns" : "space_or_columns"},
               {"row", qint64{doubt - rows.begin() + 1}},
               {"column", 1},
               {"line", doubt->number},
               {"value", QString::fromStdString(doubt->text).trimmed()}});
}

}  // namespace

Layout layoutOf(const std::vector<Line>& head) {
  if (head.empty()) throw Error(Code::BadMatrix, {{"what", "no_numbers"}});
  const std::optional<char> declared = declaredSeparator(head.front());
  Layout layout{.separator = declared ? *declared : likeliestSeparator(head)};
  const auto filled = [&](const Line& line) {
    return filledPart(splitCells(line.text, layout.separator));
  };

  const auto model = std::ranges::find_if(head, onlyNumbers, filled);
  const qsizetype columns = std::ssize(filled(model == head.end() ? head.back() : *model));
  const std::span<const Line> rows(
      std::ranges::find_if(
          head, [&](const Line& line) { return !isTitle(line.text, filled(line), columns); }),
      head.end());
  if (rows.empty()) throw Error(Code::BadMatrix, {{"what", "no_numbers"}});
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
