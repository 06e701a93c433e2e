#include "gpu/setup/packages.h"

#include <QFileInfo>
#include <QResource>
#include <QStandardPaths>

namespace gpulab::setup {

QStringList parts() { return {"compiler", "cublas", "cuda-12"}; }

QList<Package> packagesOf(const QStringList& parts) {
  QList<Package> packages;
  for (const QString& line : QString(QResource(":/toolkit.txt").uncompressedData()).split('\n')) {
    const QStringList fields = line.split(' ');
    if (parts.contains(fields.first()))
      packages << Package{.part = fields[0],
                          .file = fields[1],
                          .bytes = fields[2].toLongLong(),
                          .sha256 = QByteArray::fromHex(fields[3].toLatin1())};
  }
  return packages;
}

qint64 bytesOf(const QList<Package>& packages) {
  qint64 bytes = 0;
  for (const Package& package : packages) bytes += package.bytes;
  return bytes;
}

QString folder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gpulab/cuda";
}

QString receiptOf(const Package& package, const QString& folder) {
  return folder + "/installed/" + package.name() + '-' + package.version();
}

QList<Package> missingOf(QList<Package> packages, const QString& folder) {
  packages.removeIf(
      [&](const Package& package) { return QFileInfo::exists(receiptOf(package, folder)); });
  return packages;
}

}  // namespace gpulab::setup
