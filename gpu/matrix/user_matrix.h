// A matrix that the user supplied: numbers from a text, or the pixels of a picture.
#pragma once

#include <QByteArray>
#include <QByteArrayView>
#include <QMap>
#include <QString>
#include <cstdint>
#include <vector>

namespace gpulab {

// Each number is kept as its digits. Kernels move only indices into the matrix, so no number is
// ever rounded.
struct UserMatrix {
  static constexpr int largestSide = 32768;
  static constexpr qint64 mostCells = qint64{4096} * 4096, largestBytes = qint64{512} << 20;

  int rows = 0, columns = 0;
  // `digits` holds all the numbers, row by row, in ASCII with a decimal point. `cells` holds the
  // offset at which each number ends or, for a picture, each pixel's colour.
  QByteArray digits{};
  std::vector<std::uint32_t> cells{};
  // The input's format, so that the result can be saved the same way.
  char separator = '\t';
  bool decimalComma = false;

  // What its text held beside the numbers, so that the user can be told.
  struct Skipped {
    static constexpr int mostKept = 5;

    void add(qint64 line, const QString& text);

    QMap<qint64, QString> first{};  // The start of each title, size line or comment, by its line.
    qint64 lines = 0;
    bool rowLabels = false;
  };
  Skipped skipped{};

  bool isPicture() const { return digits.isEmpty(); }
  QByteArrayView numberAt(qint64 index) const {
    const qsizetype from = index == 0 ? 0 : cells[index - 1];
    return QByteArrayView(digits).sliced(from, cells[index] - from);
  }
};

// Throws Error(MatrixTooLarge).
void requireMatrixFits(qint64 rows, qint64 columns);

}  // namespace gpulab
