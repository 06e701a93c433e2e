#include "ui/text/table.h"

#include <QLocale>
#include <QRegularExpression>

#include "gpu/required.h"
#include "gpu/results/comparison.h"
#include "ui/text/counts.h"
#include "ui/text/coverage.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QString oneLine(QString text) {
  static const QRegularExpression control(R"([\p{Cc}\p{Zl}\p{Zp}])");
  return text.replace(control, " ").trimmed();
}

int terminalWidth(const QString& text) {
  int width = 0;
  for (const QChar letter : text) width += letter.unicode() >= 0x2E80 ? 2 : 1;
  return width;
}

QStringList titlesOf(const Table& table) {
  QStringList titles;
  for (const Column& column : table.columns) titles << column.title;
  return titles;
}

QList<QStringList> formulaSafeRows(const Table& table) {
  static const QRegularExpression risky(R"(^[=+\-@"＝＋－＠])");
  QList<QStringList> rows = QList<QStringList>{titlesOf(table)} + table.rows;
  for (QStringList& row : rows) {
    for (QString& cell : row) {
      cell = oneLine(cell);
      if (cell.contains(risky)) cell.prepend('\'');
    }
  }
  return rows;
}

std::optional<double> part(const Timing* timing, double Timing::* which) {
  return timing ? std::optional(timing->*which) : std::nullopt;
}

QString checkOf(const Result& result) {
  return result.reason ? brief(*result.reason) : Tr::tr("verified");
}

QString sourceOf(const Result& result, Reader reader) {
  if (!result.ran()) return reader == Reader::Person ? noValue : "";
  switch (result.source) {
    case Source::Recorded:
      return Tr::tr("recorded");
    case Source::Simulated:
      return Tr::tr("simulated");
    case Source::Measured:
      break;
  }
  return Tr::tr("measured");
}

Table timeTable(const Report& report, Reader reader) {
  const bool person = reader == Reader::Person;
  const auto time = [&](const QString& title) {
    return Column{person ? title : Tr::tr("%1, ms").arg(title), true};
  };
  Table table{{{Tr::tr("Variant")},
               time(Tr::tr("Kernel")),
               time(Tr::tr("Q1")),
               time(Tr::tr("Q3")),
               {Tr::tr("Runs"), true, "median"},
               time(Tr::tr("With copies")),
               {throughputUnit(experimentNamed(report.experiment).unit), true, "throughput"},
               {Tr::tr("Speed-up"), true, "speed-up"},
               {Tr::tr("Error"), true},
               {Tr::tr("Check")},
               {Tr::tr("Source")}}};
  if (!person) table.columns << Column{Tr::tr("Hardware")};

  QLocale bare;
  bare.setNumberOptions(QLocale::OmitGroupSeparator);
  const auto cell = [&](std::optional<double> value, QString (*format)(double)) -> QString {
    if (!value) return person ? noValue : "";
    return person ? format(*value) : bare.toString(*value, 'g', 6);
  };
  const auto plain = [](double value) { return figure(value); };

  const Comparison comparison(report);
  for (const Result& result : report.results) {
    const Timing* kernel = result.timed() ? &required(result.kernel) : nullptr;
    const Timing* total = result.timed() ? &required(result.total) : nullptr;

    QStringList row{
        variantName(report, result.variant),
        cell(part(kernel, &Timing::median), duration),
        cell(part(kernel, &Timing::lowerQuartile), duration),
        cell(part(kernel, &Timing::upperQuartile), duration),
        cell(kernel && kernel->runs > 0 ? std::optional<double>(kernel->runs) : std::nullopt,
             plain),
        cell(part(total, &Timing::median), duration),
        cell(comparison.throughput(result), plain),
        cell(comparison.speedUp(result), ratio),
        cell(result.relativeError, error),
        checkOf(result),
        sourceOf(result, reader)};
    if (!person) row << onMachine(result.hardware, result.machine);
    table.rows << row;
  }
  return table;
}

Table simulatedTable(const Report& report, Reader reader) {
  QList<std::pair<QString, Counters>> rows;
  for (const Result& result : report.results)
    rows.append({variantName(report, result.variant), result.log.value_or(RunLog{}).total});
  Table table = countTable(Tr::tr("Variant"), rows, reader);
  for (qsizetype row = 0; row < rows.size(); ++row) {
    const Result& result = report.results[row];
    if (!result.log)
      std::fill(table.rows[row].begin() + 1, table.rows[row].end(),
                reader == Reader::Person ? noValue : "");
    table.rows[row] << checkOf(result) << sourceOf(result, reader);
  }
  table.columns << Column{Tr::tr("Check")} << Column{Tr::tr("Source")};
  if (sampledVariants(report).isEmpty()) return table;
  // A person sees this column right after the name. For a spreadsheet it goes last, so that scripts
  // find the other columns in fixed positions.
  const qsizetype at = reader == Reader::Person ? 1 : table.columns.size();
  table.columns.insert(at, {Tr::tr("Blocks counted"), true});
  for (qsizetype row = 0; row < rows.size(); ++row) {
    const std::optional<RunLog>& log = report.results[row].log;
    table.rows[row].insert(at, log ? shareChecked(log->coverage) : QString());
  }
  return table;
}

}  // namespace

Table resultTable(const Report& report, Reader reader) {
  if (countsOf(report).isEmpty()) return timeTable(report, reader);
  Table table = simulatedTable(report, reader);
  if (std::ranges::none_of(report.results, &Result::timed)) return table;
  const Table times = timeTable(report, reader);
  table.columns.insert(1, times.columns[1]);
  for (qsizetype row = 0; row < table.rows.size(); ++row)
    table.rows[row].insert(1, times.rows[row][1]);
  return table;
}

QString tabSeparated(const Table& table) {
  QString text;
  for (const QStringList& row : formulaSafeRows(table)) text += row.join('\t') + '\n';
  return text;
}

QString csvFile(Table table) {
  for (QStringList& row : table.rows) {
    for (qsizetype column = 0; column < row.size(); ++column) {
      if (table.columns[column].numeric) row[column].replace(QLocale().decimalPoint(), ".");
    }
  }
  // A spreadsheet that splits cells at semicolons ignores our quotes in mid-line, so text after a
  // semicolon could start a formula too.
  static const QRegularExpression laterFormula(R"((; *)(?=[=+\-@"＝＋－＠]))");
  QString text(QChar::ByteOrderMark);
  for (QStringList row : formulaSafeRows(table)) {
    for (QString& cell : row)
      cell = '"' + cell.replace(laterFormula, "\\1'").replace('"', "\"\"") + '"';
    text += row.join(',') + "\r\n";
  }
  return text;
}

QString aligned(const Table& table) {
  const QList<QStringList> rows = QList<QStringList>{titlesOf(table)} + table.rows;
  QStringList lines(rows.size());
  for (qsizetype column = 0; column < table.columns.size(); ++column) {
    int width = 0;
    for (const QStringList& row : rows)
      width = std::max(width, terminalWidth(oneLine(row[column])));
    for (qsizetype row = 0; row < rows.size(); ++row) {
      const QString cell = oneLine(rows[row][column]);
      const QString padding(width - terminalWidth(cell), ' ');
      lines[row] += (table.columns[column].numeric ? padding + cell : cell + padding) + "  ";
    }
  }
  return lines.replaceInStrings(QRegularExpression(" +$"), "").join('\n');
}

}  // namespace gpulab::text
