// Reads and writes a user's matrix as a file of numbers or as a picture. Failures throw Error.
#pragma once

#include <QImage>

#include "gpu/matrix/user_matrix.h"
#include "gpu/stop.h"

namespace gpulab {

bool isPictureFile(const QString& path);
QStringList matrixExtensions(bool ofPicture);
UserMatrix matrixOf(const QImage& picture);
QImage pictureOf(const UserMatrix& matrix);

UserMatrix openMatrix(const QString& path, const Stop& stop = {});
// A .csv file keeps the semicolons or the commas that the matrix came with.
void saveMatrix(const UserMatrix& matrix, const QString& path);

}  // namespace gpulab
