#include "gpu/setup/install.h"

#include <zip.h>

#include <QDir>
#include <QSaveFile>
#include <memory>

#include "gpu/problem.h"
#include "gpu/setup/download.h"

namespace gpulab::setup {
namespace {

void writeFile(const QString& path, const std::function<bool(QSaveFile&)>& fill) {
  QDir().mkpath(QFileInfo(path).path());
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || !fill(file) || !file.commit())
    throw Error(Code::FileUnwritable, {{key::file, path}, {key::cause, file.errorString()}});
}

bool copyEntry(zip_t* archive, zip_int64_t index, QSaveFile& file, const Stop& stop) {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(archive, index, 0),
                                                                 zip_fclose);
  for (QByteArray piece(1 << 18, 0); entry; throwIfStopped(stop)) {
    const zip_int64_t size = zip_fread(entry.get(), piece.data(), piece.size());
    if (size <= 0 || file.write(piece.constData(), size) != size) return size == 0;
  }
  return false;
}

// A wheel holds no symbolic links, so create the libNAME.so and lib64 links that nvcc and the
// linker look for.
void linkLibrary(const QFileInfo& file) {
  if (!file.fileName().contains(".so.")) return;
  QFile::link(file.fileName(), file.filePath().section(".so.", 0, -2) + ".so");
  QFile::link("lib", file.path() + "64");
}

// The checksum has been verified, so the paths in the archive are NVIDIA's and can be trusted.
void unpack(const QString& path, const QDir& folder, const Stop& stop) {
  const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
      zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard);
  if (!archive) throw Error(Code::BadZip, {{key::file, path}});
  for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
    const QFileInfo target(folder, zip_get_name(archive.get(), index, 0));
    if (target.fileName().isEmpty()) continue;
    writeFile(target.filePath(),
              [&](QSaveFile& file) { return copyEntry(archive.get(), index, file, stop); });
    if (target.dir().dirName() == "bin")
      QFile::setPermissions(target.filePath(), target.permissions() | QFile::ExeOwner |
                                                   QFile::ExeGroup | QFile::ExeOther);
    if (target.dir().dirName() == "lib") linkLibrary(target);
  }
}

using Arrived = std::function<void(qint64)>;

void forEach(const QList<Package>& packages, const Listener& listener,
             const std::function<void(const Package&, const Arrived&)>& work) {
  qint64 before = 0;
  for (const Package& package : packages) {
    const Arrived arrived = [&](qint64 bytes) {
      listener({.package = package.name(), .bytes = before + bytes, .total = bytesOf(packages)});
    };
    arrived(0);
    work(package, arrived);
    arrived(package.bytes);
    before += package.bytes;
  }
}

}  // namespace

void install(const QList<Package>& packages, const QString& folder, const QString& from,
             const Listener& listener, const Stop& stop) {
  const QDir source(from.isEmpty() ? folder + "/downloads" : from);
  forEach(packages, listener, [&](const Package& package, const Arrived& arrived) {
    const QString path = source.filePath(package.file);
    if (from.isEmpty()) {
      download(package, source.path(), arrived, stop);
    } else if (!QFileInfo::exists(path)) {
      throw Error(Code::NoPackageFile, {{key::package, package.file}, {key::folder, from}});
    } else if (!isIntact(path, package, stop)) {
      throw Error(Code::WrongChecksum, {{key::package, package.file}});
    }
    unpack(path, folder, stop);
    writeFile(receiptOf(package, folder), [](QSaveFile& /*empty*/) { return true; });
    if (from.isEmpty()) QFile::remove(path);
  });
}

void save(const QList<Package>& packages, const QString& folder, const Listener& listener,
          const Stop& stop) {
  forEach(packages, listener, [&](const Package& package, const Arrived& arrived) {
    download(package, folder, arrived, stop);
  });
}

}  // namespace gpulab::setup
