#include "gpu/programs/build/build_directory.h"

#include <QDir>
#include <deque>

#include "gpu/os/child_process.h"
#include "gpu/problem.h"

namespace gpulab::programs {

BuildDirectory::BuildDirectory(Toolchain toolchain, Confinement confinement, const QString& folder,
                               Stop stop)
    : toolchain_(std::move(toolchain)),
      confinement_(confinement),
      stop_(std::move(stop)),
      scratch_(QDir::temp().filePath("gpulab-XXXXXX")),
      folder_(isConfined() ? scratch_.path() : folder) {
  if (!scratch_.isValid())
    throw Error(Code::FileUnwritable,
                {{key::file, QDir::tempPath()}, {key::cause, scratch_.errorString()}});
  if (confinement == Confinement::Full)
    sandbox_.emplace(toolchain_.folders(), scratch_.path(), os::Sandbox::Children::Allowed);
  if (isConfined()) deadline_.setRemainingTime(std::chrono::seconds{confined::compilerSeconds});
}

QString BuildDirectory::write(const QString& name, const QByteArray& contents) const {
  QFile file(path(name));
  QDir().mkpath(QFileInfo(file).path());
  if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush())
    throw Error(Code::FileUnwritable,
                {{key::file, file.fileName()}, {key::cause, file.errorString()}});
  return file.fileName();
}

QByteArray BuildDirectory::read(const QString& name) const {
  QFile file(path(name));
  return !QFileInfo(file).isSymLink() && file.open(QIODevice::ReadOnly) ? file.readAll()
                                                                        : QByteArray();
}

QList<ToolOutcome> BuildDirectory::run(const QList<ToolRun>& tools) const {
  constexpr qsizetype longestLog = 4 << 20;
  QProcessEnvironment environment = isConfined() ? os::bareEnvironment(scratch_.path())
                                                 : QProcessEnvironment::systemEnvironment();
  environment.insert("TMPDIR", scratch_.path());
  // We parse the compilers' messages, so they must be in English.
  environment.insert("LC_ALL", "C");

  std::deque<os::ChildProcess> children(tools.size());
  for (qsizetype i = 0; i < tools.size(); ++i) {
    children[i].setProcessEnvironment(environment);
    children[i].setWorkingDirectory(tools[i].folder.isEmpty() ? folder_ : tools[i].folder);
    children[i].setProcessChannelMode(QProcess::MergedChannels);
    children[i].setStandardInputFile(QProcess::nullDevice());
    children[i].launch(
        tools[i].toolPath, tools[i].arguments,
        {sandbox_ ? &*sandbox_ : nullptr, isConfined() ? confined::compilerBytes : 0});
  }
  QList<ToolOutcome> outcomes;
  for (os::ChildProcess& child : children) {
    QByteArray log;
    for (bool running = true; running && !deadline_.hasExpired();) {
      throwIfStopped(stop_);
      running = child.keepsRunning();
      log += child.readAll().left(longestLog - log.size());
    }
    child.killAll();
    const bool gaveUp = isConfined() && child.status() != 0 &&
                        (deadline_.hasExpired() || log.contains("out of memory") ||
                         log.contains("memory exhausted"));
    outcomes << ToolOutcome{child.status(), QString::fromUtf8(log), gaveUp};
  }
  return outcomes;
}

}  // namespace gpulab::programs
