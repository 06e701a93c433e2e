#include "ui/state/matrix_files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

#include "gpu/matrix/matrix_text.h"
#include "gpu/results/report_file.h"
#include "gpu/text_file.h"

namespace gpulab {
namespace {

QByteArray suffixOf(const QString& path) { return QFileInfo(path).suffix().toLower().toUtf8(); }

UserMatrix readPicture(const QString& path) {
  QImageReader reader(path);
  reader.setAutoTransform(true);
  if (reader.size().isValid()) requireMatrixFits(reader.size().height(), reader.size().width());
  const QImage picture = reader.read();
  if (picture.isNull()) throw Error(Code::FileUnreadable, {{key::cause, reader.errorString()}});
  return matrixOf(picture);
}

}  // namespace

bool isPictureFile(const QString& path) {
  return QImageReader::supportedImageFormats().contains(suffixOf(path));
}

QStringList matrixExtensions(bool ofPicture) {
  return ofPicture ? QStringList{"png", "jpg", "jpeg", "bmp"} : QStringList{"csv", "tsv", "txt"};
}

UserMatrix matrixOf(const QImage& picture) {
  requireMatrixFits(picture.height(), picture.width());
  const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
  UserMatrix matrix{pixels.height(), pixels.width()};
  for (int row = 0; row < matrix.rows; ++row) {
    const auto* line = reinterpret_cast<const std::uint32_t*>(pixels.constScanLine(row));
    matrix.cells.insert(matrix.cells.end(), line, line + matrix.columns);
  }
  return matrix;
}

QImage pictureOf(const UserMatrix& matrix) {
  return QImage(reinterpret_cast<const uchar*>(matrix.cells.data()), matrix.columns, matrix.rows,
                QImage::Format_ARGB32)
      .copy();
}

UserMatrix openMatrix(const QString& path, const Stop& stop) {
  return namingFile(
      path, [&] { return isPictureFile(path) ? readPicture(path) : readMatrix(path, stop); });
}

void saveMatrix(const UserMatrix& matrix, const QString& path) {
  const QByteArray suffix = suffixOf(path);
  const QStringList choices = matrixExtensions(matrix.isPicture());
  if (!choices.contains(suffix)) throw wrongExtension(path, choices);
  if (matrix.isPicture()) {
    QBuffer bytes;
    pictureOf(matrix).save(&bytes, suffix);
    return saveFile(bytes.data(), path);
  }
  const char inCsv = matrix.decimalComma || matrix.separator == ';' ? ';' : ',';
  saveFile(matrixAsText(matrix,
                        suffix == "csv"   ? inCsv
                        : suffix == "tsv" ? '\t'
                                          : matrix.separator,
                        matrix.decimalComma),
           path);
}

}  // namespace gpulab
