#pragma once

#include <QImage>

#include "gpu/matrix/own_matrix.h"
#include "gpu/stop.h"

// A user's matrix as a file of numbers or as a picture. All of these throw Error.
namespace gpulab {

bool isPictureFile(const QString& path);
QStringList matrixExtensions(bool ofPicture);
OwnMatrix matrixOf(const QImage& picture);
QImage pictureOf(const OwnMatrix& matrix);

OwnMatrix openMatrix(const QString& path, const Stop& stop = {});
// A .csv file keeps the semicolons or the commas that the matrix came with.
void saveMatrix(const OwnMatrix& matrix, const QString& path);

}  // namespace gpulab
