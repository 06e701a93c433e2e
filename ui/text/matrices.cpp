#include "ui/text/matrices.h"

#include "ui/text/details.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

constexpr int longestCell = 40;

QString ofMatrixSize(const DetailText& d) {
  const QString what = d.text(key::what);
  if (what == "rows")
    return Tr::tr("The limit for rows in a matrix is %1. Use a part of it.")
        .arg(d.number(key::maximum));
  if (what == "columns")
    return Tr::tr("The limit for columns in a matrix is %1. Use a part of it.")
        .arg(d.number(key::maximum));
  if (what == "cells")
    return Tr::tr(
               "The limit for cells in a matrix is %1. At a width of %2, the limit for rows is %3. "
               "Use a part of it.")
        .arg(d.number(key::maximum), d.number(key::columns), d.number(key::mostRows));
  if (what == "line")
    return Tr::tr("Line %1 is longer than %2. Put each row on a line of its own.")
        .arg(d.number(key::line), d.size(key::maximum));
  return Tr::tr("A matrix file can be at most %1. Use a part of it.").arg(d.size(key::maximum));
}

QString placeInMatrix(const DetailText& d) {
  if (d.text(key::line) == d.text(key::row))
    return Tr::tr("Row %1, column %2:").arg(d.number(key::row), d.number(key::column));
  return Tr::tr("Row %1 (line %2 of the file), column %3:")
      .arg(d.number(key::row), d.number(key::line), d.number(key::column));
}

QString ofMatrixCell(const DetailText& d) {
  const QString what = d.text(key::what), value = d.text(key::valueText, longestCell);
  if (what == "empty") return Tr::tr("the cell is empty. Put a number in it, such as 0.");
  if (what == "ragged")
    return Tr::tr("this row has a length of %1, but row 1 has %2. Make all rows equally long.")
        .arg(d.number(key::foundNumber), d.number(key::expectedNumber));
  if (what == "mixed_marks")
    return Tr::tr(
               "“%1” and the earlier “%2” have different decimal marks. Use either points or "
               "commas throughout.")
        .arg(value, d.text(key::other, longestCell));
  if (what == "decimal_or_thousands")
    return Tr::tr(
               "“%1” could be a decimal or a whole number. For a decimal, write %2. For whole "
               "numbers, remove the thousands separators.")
        .arg(value, value + '0');
  if (what == "comma_or_columns")
    return Tr::tr(
               "“%1” could be one number or two. Add the first line “sep=;” for one, or “sep=,” "
               "for two.")
        .arg(value);
  if (what == "space_or_columns")
    return Tr::tr(
               "the no-break spaces in “%1” could separate thousands or columns. Remove them, or "
               "put semicolons between the columns.")
        .arg(value);
  return Tr::tr("“%1” is not a number. Correct it.").arg(value);
}

QString matrixHint(const DetailText& d) {
  if (d.has(key::commas))
    return Tr::tr("If the commas are part of the numbers, use semicolons between or after them.");
  if (d.text(key::what) == "word" && d.text(key::row) == "1")
    return Tr::tr("If this line is a title, begin it with #.");
  return {};
}

}  // namespace

QString skippedIn(const UserMatrix& matrix) {
  QStringList lines;
  for (const auto& [number, start] : matrix.skipped.first.asKeyValueRange())
    lines << Tr::tr("“%1” (line %2)")
                 .arg(start.size() > longestCell ? start.left(longestCell) + "…" : start,
                      count(number));
  if (const qint64 more = matrix.skipped.lines - lines.size(); more > 0)
    lines << "… (+" + count(more) + ')';
  return sentences(
      {lines.isEmpty() ? QString()
                       : Tr::tr("Skipped, as no part of the matrix: %1.").arg(lines.join(", ")),
       matrix.skipped.rowLabels ? Tr::tr("The first column was taken for the labels of the rows.")
                                : QString()});
}

QString ofMatrix(const Problem& problem) {
  const DetailText d(problem.details);
  if (problem.code == Code::MatrixTooLarge) return ofMatrixSize(d);
  if (d.text(key::what) == "binary")
    return Tr::tr("This is not a text file. In your spreadsheet, save it as CSV.");
  if (d.text(key::what) == "no_numbers")
    return Tr::tr("No row of numbers was found. Write each row on a line, such as: 1 2 3");
  if (d.text(key::what) == "several")
    return Tr::tr("A second variable starts here. Save one matrix in each file.");
  if (d.text(key::what) == "scale")
    return Tr::tr(
        "This factor belongs to every number below it. Save the matrix with writematrix, or print "
        "it after “format long g”.");
  if (d.text(key::what) == "matrix_market")
    return Tr::tr("Matrix Market files are not read. Save the whole matrix, a row on each line.");
  if (d.text(key::what) == "size_line")
    return Tr::tr("The size line gives the number of rows as %1, but it is %2.")
        .arg(d.number(key::expectedNumber), d.number(key::foundNumber));
  return sentences({placeInMatrix(d), ofMatrixCell(d), matrixHint(d)});
}

}  // namespace gpulab::text
