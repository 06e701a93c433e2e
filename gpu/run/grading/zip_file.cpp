#include "gpu/run/grading/zip_file.h"

#include <zip.h>

#include <QDir>
#include <QRegularExpression>

#include "gpu/problem.h"
#include "gpu/run/grading/file_names.h"

namespace gpulab {
namespace {

// Makes an entry's name a safe relative path: it accepts Windows backslashes, drops "." and "..",
// and shortens names that are too long for the file system.
QString safePathOf(const QString& name) {
  constexpr int longestPart = 240, mostParts = 12;
  QStringList parts = name.split(QRegularExpression(R"([/\\])"), Qt::SkipEmptyParts);
  parts.removeIf([](const QString& part) { return part == "." || part == ".."; });
  for (QString& part : parts) {
    while (part.toUtf8().size() > longestPart) part.remove(0, 1);
  }
  return parts.mid(std::max<qsizetype>(0, parts.size() - mostParts)).join('/');
}

// An entry that cannot be read, such as an encrypted one, becomes an empty file, so that it still
// appears in the grades.
QByteArray contentsOf(zip_t* archive, zip_uint64_t index, qint64 mostBytes) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(archive, index, 0),
                                                                 zip_fclose);
  QByteArray contents;
  for (QByteArray piece(1 << 16, 0); entry && contents.size() <= mostBytes;) {
    const zip_int64_t size = zip_fread(entry.get(), piece.data(), piece.size());
    if (size <= 0) return size == 0 ? contents : QByteArray();
    contents += piece.left(size);
  }
  return contents;
}

}  // namespace

void unpackZip(const QString& path, const QString& folder, const QString& encoding,
               ZipBudget& budget, const Stop& stop) {
  constexpr qint64 largestFile = 1 << 20, largestInnerZip = 64 << 20;
  const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard);
  if (!archive) throw Error(Code::BadZip);

  // A zip that is refused must leave the budget to the others.
  ZipBudget left = budget;
  const auto spend = [](qint64& allowance, qint64 cost) {
    allowance -= cost;
    if (allowance < 0)
      throw Error(Code::BadZip,
                  {{key::entries, ZipBudget::mostEntries}, {key::bytes, ZipBudget::mostBytes}});
  };
  const zip_int64_t entries = zip_get_num_entries(archive.get(), 0);
  spend(left.entries, entries);
  for (zip_int64_t index = 0; index < entries; ++index) {
    throwIfStopped(stop);
    const QString name = decodedName(zip_get_name(archive.get(), index, ZIP_FL_ENC_RAW), encoding);
    const QFileInfo target(QDir(folder), safePathOf(name));
    const bool isFolder = name.endsWith('/') || name.endsWith('\\');
    QDir().mkpath(isFolder ? target.filePath() : target.path());
    if (isFolder) continue;

    const QByteArray contents =
        contentsOf(archive.get(), index,
                   name.endsWith(".zip", Qt::CaseInsensitive) ? largestInnerZip : largestFile);
    spend(left.bytes, contents.size());
    QFile file(target.filePath());
    if (file.exists())
      file.setFileName(QString("%1/%2 (%3).%4")
                           .arg(target.path(), target.completeBaseName(), QString::number(index),
                                target.suffix()));
    if (!file.open(QIODevice::NewOnly) || file.write(contents) != contents.size())
      throw Error(Code::FileUnwritable, {{key::cause, file.errorString()}});
  }
  budget = left;
}

}  // namespace gpulab
