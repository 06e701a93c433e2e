// The parts of NVIDIA's toolkit that GPU Lab may not redistribute, and that a user fetches instead.
#pragma once

#include <QList>
#include <QString>

namespace gpulab::setup {

// One of NVIDIA's Python wheels, which is a zip of plain programs, headers and libraries.
struct Package {
  QString part, file;
  qint64 bytes = 0;
  QByteArray sha256;

  QString name() const { return file.section('-', 0, 0).replace('_', '-'); }
  QString version() const { return file.section('-', 1, 1); }
};

// The ids that a user can ask for. Whole programs need the first.
QStringList parts();
// The packages that resources/toolkit.txt lists for these parts.
QList<Package> packagesOf(const QStringList& parts);
qint64 bytesOf(const QList<Package>& packages);

// The installation folder, inside the user's data folder. It may not exist yet.
QString folder();
// The file whose presence says that a package was unpacked whole.
QString receiptOf(const Package& package, const QString& folder);
QList<Package> missingOf(QList<Package> packages, const QString& folder);

}  // namespace gpulab::setup
