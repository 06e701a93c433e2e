#include "gpu/matrix/matrix_text.h"

#include <QTemporaryFile>

#include "tests/support/helpers.h"
#include "ui/text/matrices.h"

namespace gpulab::test {
namespace {

using MatrixCases = std::initializer_list<std::pair<QString, QString>>;

// As “1 2|3 4”.
QString matrixCells(const UserMatrix& matrix) {
  QByteArray text;
  for (int i = 0; i < matrix.rows * matrix.columns; ++i)
    text.append(i % matrix.columns == 0 ? '|' : ' ').append(matrix.numberAt(i));
  return text.mid(1);
}

// The cells, or the kind and place of the problem, as “word 1:3”.
void expectMatrices(MatrixCases table) {
  for (const auto& [text, expected] : table) {
    QString found;
    try {
      found = matrixCells(parseMatrix(text));
    } catch (const Error& error) {
      const Details& d = error.problem().details;
      found = d.get(key::what);
      if (d.has(key::row)) found += QString(" %1:%2").arg(d.get(key::row)).arg(d.get(key::column));
    }
    EXPECT_EQ(found, expected) << text.left(80).toStdString();
  }
}

UserMatrix matrixInFile(const QByteArray& bytes, qint64 size = 0) {
  QTemporaryFile file;
  EXPECT_TRUE(file.open());
  file.write(bytes);
  if (size > 0) file.resize(size);
  file.close();
  return readMatrix(file.fileName());
}

TEST(MatrixText, CellsKeepTheirDigits) {
  const QString row = "1.50 1e-3 -0 007 +2 1. .5 1.234 2.5E+10 123456789012345678901234567890";
  expectMatrices({{row, row}});
}

TEST(MatrixText, EverySpellingGivesTheSameMatrix) {
  for (const QString text :
       {"1.5 -2\n3 40", "  1.5   -2 \n\t3 \t40\n", "1.5\t-2\t\r\n\t\t\r\n3\t40\t\r\n",
        "1.5,-2\r3,40\r", "1.5, -2,\n3, 40,", "1,5 -2\n3 40",
        "\uFEFFsep=;\n;;;\n;1,5;-2;\n\n;3;40;", "\"1,5\",\"-2\"\n3,40", "１．５，－２\n３、４０",
        "1.5\u00A0−2\n3\u300040", "# 7 8\n1.5 -2 # first\n#note\n3 40", "[[ 1.5\n  -2]\n [3 40]]",
        "a = np.array([[1.5, -2], [3, 40]], dtype=float32)", "```text\n1.5 -2\n3 40\n```",
        "A = [1.5 -2; 3 40];"}) {
    expectMatrices({{text, "1.5 -2|3 40"}});
  }
}

TEST(MatrixText, TitlesAreSkipped) {
  for (const QString title :
       {"Matrix 3 x 3", "Lab 2, 2026", "2 by 2 test matrix", "A B C", "行列", "A ="})
    for (const QString separator : {" ", "\t", ",", ";"})
      for (const int columns : {1, 2, 3, 4}) {
        const QStringList row(columns, "7");
        expectMatrices({{title + '\n' + row.join(separator), row.join(' ')}});
      }
  expectMatrices({{"A,B\n-,kg\n1,2", "1 2"}, {"Lab 2;;\nA;B;C\n1;2;3", "1 2 3"}});
}

TEST(MatrixText, ALineThatCouldBeDataIsNeverDropped) {
  expectMatrices(
      {{"1;2;3\n#ДЕЛ/0!;5;6\n7;8;9", "word 2:1"},
       {"1,2\n#スピル!,4", "word 2:1"},
       {"1\n#Н/Д\n3", "word 2:1"},
       {"#YOK;2\n3;4", "word 1:1"},
       {"▲1,▲2,▲3\n4,5,6", "word 1:1"},
       {"100円,200円\n3,4", "word 1:1"},
       {"-,-\n3,4", "word 1:1"},
       {"Err:502,Err:502,3\n1,2,3", "word 1:1"},
       {"A =\n\n  1.0e+03 *\n\n 1.5 2.0\n 4.0 5.2", "scale"},
       {"%%MatrixMarket matrix coordinate real general\n%\n2 4 2\n1 1 1.5\n2 3 7", "matrix_market"},
       {"# name: A\n1 2\n# name: B\n3 4", "several"}});
}

TEST(MatrixText, RowLabelsAndASizeLineAreUnderstood) {
  for (const QString text :
       {",0,1,2\n0,11,12,13\n1,14,15,16",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",11,12,13\n\"2\",14,15,16",
        "\"V1\" \"V2\" \"V3\"\n\"1\" 11 12 13\n\"2\" 14 15 16",
        "     [,1] [,2] [,3]\n[1,] 11 12 13\n[2,] 14 15 16",
        "    0   1   2\n0  11  12  13\n1  14  15  16", "Marks\n;a;b;c\nAnn;11;12;13\nBo;14;15;16",
        "2 3\n11 12 13\n14 15 16", "Matrix A\n11 12 13\n14 15 16"})
    expectMatrices({{text, "11 12 13|14 15 16"}});
  expectMatrices({{"Matrix A\n1 5 6\n2 7 8", "1 5 6|2 7 8"},
                  {";A;B\n;1;5\n;2;6", "1 5|2 6"},
                  {"2 2\n1 2\n3 4", "2 2|1 2|3 4"},
                  {"2\n1 2\n3 4", "1 2|3 4"},
                  {",1,2\n7,8,9", "empty 1:1"},
                  {"3 3\n1 2 3\n4 5 6", "size_line"}});
}

TEST(MatrixText, WhatWasSkippedIsTold) {
  EXPECT_EQ(text::skippedIn(parseMatrix("1 2")), "");
  EXPECT_EQ(text::skippedIn(parseMatrix("Marks\n,a\nx,1\n#y,2")),
            "Skipped, as no part of the matrix: “Marks” (line 1), “,a” (line 2), “#y,2” (line 4). "
            "The first column was taken for the labels of the rows.");
  EXPECT_TRUE(text::skippedIn(parseMatrix(QString("# x\n").repeated(9) + "1"))
                  .endsWith("(line 5), … (+4)."));
}

TEST(MatrixText, OtherEncodingsAreRefusedWhereTheyCouldChangeIt) {
  // A title in Windows-1251, and then “▲1” and a full-width row in Shift_JIS.
  EXPECT_EQ(matrixCells(matrixInFile(QByteArray::fromHex("c8f2eee33bc8f2eee3") + "\n1;2")), "1 2");
  for (const char* row : {"81a3312c32", "82502c8251"})
    EXPECT_EQ(problemOf([&] { matrixInFile(QByteArray::fromHex(row) + "\n3,4"); }).code,
              Code::NotUnicode);
}

TEST(MatrixText, TheWholeTextDecidesWhatACommaIs) {
  expectMatrices({{"1,2\n3,4", "1 2|3 4"},
                  {"1,5 200,5", "1.5 200.5"},
                  {"sep=;\n1,5\n2", "1.5|2"},
                  {"1,234;5", "1.234 5"},
                  {"1,234\t1,234.5\t1,000,000", "1234 1234.5 1000000"},
                  {"1 234,5;1.234;1\u202F000", "1234.5 1234 1000"},
                  {QString("1,234\t1\n").repeated(200) + "0,5\t1",
                   QString("1.234 1|").repeated(200) + "0.5 1"},
                  {"5\t1,234", "decimal_or_thousands 1:2"},
                  {"5;6\n1.234;7", "decimal_or_thousands 2:1"},
                  {"1,5\n2,05", "comma_or_columns 2:1"},
                  {"1\u00A0234\n5\u00A0678", "space_or_columns 1:1"},
                  {"1,5;2.5", "mixed_marks 1:2"}});
}

TEST(MatrixText, AFaultHasItsRowAndColumn) {
  expectMatrices({{"1 2 x\n4 5 6", "word 1:3"},
                  {"one,2,3\n4,5,6", "word 1:1"},
                  {"A = 1 2\n3 4", "word 1:1"},
                  {"about 1\t2\n3\t4", "word 1:1"},
                  {"1 2 my note\n3 4", "word 1:3"},
                  {"1,about 2,3", "word 1:2"},
                  {"1O\n2", "word 1:1"},
                  {"nan nan\n1 2", "word 1:1"},
                  {"1 2\n3 inf", "word 2:2"},
                  {"1,2\n#N/A,4", "word 2:1"},
                  {"1 10²", "word 1:2"},
                  {"1 2 3\n4 5", "ragged 2:3"},
                  {"1 2\n3 4 5", "ragged 2:3"},
                  {"1\t\t3\n4\t5\t6", "empty 1:2"},
                  {",2\n3,4", "empty 1:1"},
                  {"1;2;\n4;5;6", "empty 1:3"},
                  {"1;2\n4;", "empty 2:2"},
                  {"", "no_numbers"},
                  {"only words", "no_numbers"}});
}

TEST(MatrixText, AMessageNamesThePlaceAndTheValue) {
  const auto message = [](const QString& text) {
    return text::ofMatrix(problemOf([&] { parseMatrix(text); }));
  };
  EXPECT_EQ(message("1 2\n3 x"), "Row 2, column 2: “x” is not a number. Correct it.");
  EXPECT_TRUE(message("Title\r\n\r\n1 2\r\n3").startsWith("Row 2 (line 4 of the file), column 2:"));
  EXPECT_LT(message("1 2\n3 " + QString(1000, 'x')).size(), 100);
}

TEST(MatrixText, FilesAreUnicodeText) {
  EXPECT_EQ(matrixCells(matrixInFile("\xEF\xBB\xBF-1,2")), "-1 2");
  EXPECT_EQ(matrixCells(matrixInFile(QByteArray::fromHex("fffe12223100090012ff"))), "-1 2");
  const Problem zip = problemOf([] { matrixInFile(QByteArray::fromHex("504b030414000600")); });
  EXPECT_TRUE(text::ofMatrix(zip).contains("save it as CSV"));
  EXPECT_EQ(problemOf([] { readMatrix("no such file"); }).code, Code::FileUnreadable);
}

TEST(MatrixText, WhatIsWrittenReadsBack) {
  const UserMatrix matrix = parseMatrix("1,50;2\n3;4");
  EXPECT_EQ(matrixAsText(matrix, matrix.separator, matrix.decimalComma), "1,50;2\n3;4\n");
  for (const QString text : {"1.5 2\n3 4", "1.5\n2.5", "1.234 5.678", "1.234", "1 05", "1. .5"})
    for (const char separator : {'\t', ' ', ',', ';'})
      for (const bool comma : {false, true})
        expectMatrices({{matrixAsText(parseMatrix(text), separator, comma),
                         QString(text).replace('\n', '|')}});
}

TEST(MatrixText, TheLargestOpensAndLargerAreRefused) {
  const QByteArray row = QByteArray("7,").repeated(4095) + "8\n";
  const UserMatrix matrix = matrixInFile("Title\n" + row.repeated(4096));
  EXPECT_EQ(matrix.rows, 4096);
  EXPECT_EQ(matrix.columns, 4096);
  EXPECT_EQ(matrix.numberAt(UserMatrix::mostCells - 1).toByteArray(), "8");

  // The word would be found first if the rows were read before they are counted.
  expectMatrices({{row.repeated(200) + "x\n" + row.repeated(3896), "cells"},
                  {QString("1\n").repeated(32769), "rows"},
                  {QString("1 ").repeated(32769), "columns"},
                  {QString(9 << 20, '1'), "line"}});
  EXPECT_EQ(
      problemOf([] { matrixInFile("1", UserMatrix::largestBytes + 1); }).details.get(key::what),
      "bytes");
}

TEST(MatrixText, ReadingCanBeStopped) {
  std::stop_source source;
  source.request_stop();
  EXPECT_THROW(parseMatrix("1 2", source.get_token()), Stopped);
}

}  // namespace
}  // namespace gpulab::test
