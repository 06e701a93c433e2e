#include "gpu/programs/build/build_cache.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QSaveFile>
#include <QStandardPaths>

#include "gpu/os/process.h"

namespace gpulab::programs {
namespace {

constexpr int mostEntries = 50;

// Uses ctime rather than mtime, because ctime cannot be set back.
QString stampOf(const QString& path) {
  const QFileInfo file(path);
  return file.exists()
             ? QString("%1 %2").arg(file.size()).arg(file.metadataChangeTime().toMSecsSinceEpoch())
             : QString();
}

}  // namespace

BuildCache::BuildCache(const QByteArrayList& recipe) {
  QByteArray key;
  QDataStream stream(&key, QIODevice::WriteOnly);
  stream << recipe << os::executablePath() << stampOf(os::executablePath());
  path_ = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
          "/gpulab/programs/" + QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex();
}

std::optional<QList<Finding>> BuildCache::restore(const QString& program) const {
  QFile entry(path_);
  if (!entry.open(QIODevice::ReadOnly)) return {};
  QMap<QString, QString> stamps;
  QVariantList remarks;
  QByteArray executable;
  QDataStream stream(&entry);
  stream >> stamps >> remarks >> executable;
  if (stream.status() != QDataStream::Ok) return {};
  for (const auto& [path, stamp] : stamps.asKeyValueRange()) {
    if (stampOf(path) != stamp) return {};
  }
  QFile file(program);
  if (!file.open(QIODevice::WriteOnly) || file.write(executable) != executable.size() ||
      !file.flush())
    return {};
  entry.setFileTime(QDateTime::currentDateTime(), QFile::FileModificationTime);
  QList<Finding> findings;
  for (const QVariant& remark : remarks) {
    const QVariantList fields = remark.toList();
    findings << Finding{static_cast<Cause>(fields.value(0).toInt()),
                        Details::fromVariantMap(fields.value(1).toMap())}
                    .placeAt({fields.value(2).toString(), fields.value(3).toInt()});
  }
  return findings;
}

void BuildCache::store(const QByteArray& program, const BuildResult& built,
                       const QDateTime& started) const {
  QMap<QString, QString> stamps;
  for (const QString& path : built.dependencies) {
    // A file saved during the build may differ from what the compiler read, so cache nothing.
    if (QFileInfo::exists(path) && QFileInfo(path).metadataChangeTime() >= started) return;
    stamps[path] = stampOf(path);
  }
  QVariantList remarks;
  for (const Finding& finding : built.findings)
    remarks << QVariant(QVariantList{static_cast<int>(finding.cause),
                                     finding.details.toVariantMap(), finding.hostFile,
                                     finding.hostLine});

  const QDir folder = QFileInfo(path_).dir();
  folder.mkpath(".");
  QSaveFile entry(path_);
  if (!entry.open(QIODevice::WriteOnly)) return;
  QDataStream stream(&entry);
  stream << stamps << remarks << program;
  entry.commit();
  for (const QFileInfo& old : folder.entryInfoList(QDir::Files, QDir::Time).mid(mostEntries))
    QFile::remove(old.filePath());
}

}  // namespace gpulab::programs
