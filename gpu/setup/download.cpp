#include "gpu/setup/download.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "gpu/os/child_process.h"
#include "gpu/problem.h"

namespace gpulab::setup {
namespace {

// pip reports progress only to a terminal, so we watch its file grow.
qint64 largestFileIn(const QString& folder) {
  qint64 largest = 0;
  for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
    largest = std::max(largest, files.nextFileInfo().size());
  return largest;
}

// The platform is passed explicitly, since an old pip does not know the wheel's tag and would not
// choose the listed file.
QStringList pipArguments(const Package& package, const QString& folder) {
  const QString platform = package.file.section('-', -1).section('.', 0, 0);
  const QStringList options =
      QString(
          "-m pip download --quiet --disable-pip-version-check --no-input --no-cache-dir "
          "--no-deps --only-binary=:all:")
          .split(' ');
  return options + QStringList{"--platform", platform, "--dest", folder,
                               package.name() + "==" + package.version()};
}

}  // namespace

bool isIntact(const QString& path, const Package& package, const Stop& stop) {
  QFile file(path);
  if (file.size() != package.bytes || !file.open(QIODevice::ReadOnly)) return false;
  QCryptographicHash hash(QCryptographicHash::Sha256);
  for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty(); throwIfStopped(stop))
    hash.addData(piece);
  return hash.result() == package.sha256;
}

void download(const Package& package, const QString& folder,
              const std::function<void(qint64)>& arrived, const Stop& stop) {
  const QString path = QDir(folder).filePath(package.file);
  if (isIntact(path, package, stop)) return;
  const QString python = QStandardPaths::findExecutable("python3");
  if (python.isEmpty()) throw Error(Code::NoPip);
  QDir().mkpath(folder);
  const QTemporaryDir scratch(QDir(folder).absoluteFilePath("partial"));
  if (!scratch.isValid())
    throw Error(Code::FileUnwritable, {{key::file, folder}, {key::cause, scratch.errorString()}});

  os::ChildProcess pip;
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("TMPDIR", scratch.path());
  pip.setProcessEnvironment(environment);
  // Python looks for modules in its working folder, and the user's may hold a pip.py.
  pip.setWorkingDirectory(scratch.path());
  pip.launch(python, pipArguments(package, scratch.path()), {});
  while (pip.keepsRunning()) {
    throwIfStopped(stop);
    arrived(std::min(largestFileIn(scratch.path()), package.bytes));
  }

  const QString complaint = QString(pip.readAllStandardError()).trimmed().section('\n', -1);
  if (complaint.contains("No module named pip")) throw Error(Code::NoPip);
  if (pip.status() != 0)
    throw Error(Code::DownloadFailed, {{key::package, package.name()}, {key::text, complaint}});
  QFile fetched(scratch.filePath(package.file));
  if (!isIntact(fetched.fileName(), package, stop))
    throw Error(Code::WrongChecksum, {{key::package, package.file}});
  QFile::remove(path);
  if (!fetched.rename(path))
    throw Error(Code::FileUnwritable, {{key::file, path}, {key::cause, fetched.errorString()}});
}

}  // namespace gpulab::setup
