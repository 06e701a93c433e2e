#include "gpu/programs/build/toolchain.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include "gpu/device/cuda/toolkit.h"
#include "gpu/problem.h"
#include "gpu/setup/packages.h"

namespace gpulab::programs {
namespace {

QStringList nvccCandidates() {
  if (qEnvironmentVariableIsSet("GPULAB_NVCC")) return {qEnvironmentVariable("GPULAB_NVCC")};
  QStringList folders{qEnvironmentVariable("CUDA_HOME") + "/bin",
                      qEnvironmentVariable("CUDA_PATH") + "/bin",
                      cuda::builtWithToolkit() + "/bin"};
  // A setup that was cut short may have left nvcc without its helpers.
  if (setup::missingOf(setup::packagesOf({"compiler"}), setup::folder()).isEmpty())
    folders << cuda::fetchedToolkit() + "/bin";
  folders << qEnvironmentVariable("PATH").split(':', Qt::SkipEmptyParts) << "/usr/local/cuda/bin"
          << "/usr/lib/nvidia-cuda-toolkit/bin";
  for (QString& folder : folders) folder += "/nvcc";
  return folders;
}

QString prefixOf(const QString& program) {
  return QFileInfo(program).canonicalFilePath().section('/', 0, -3);
}

}  // namespace

// The real nvcc has nvcc.profile beside it. Any other may be a wrapper that calls GPU Lab again.
Toolchain Toolchain::find() {
  const QStringList candidates = nvccCandidates();
  const auto real = std::ranges::find_if(candidates, [](const QString& path) {
    return QFileInfo(path).isExecutable() &&
           QFileInfo::exists(QFileInfo(path).canonicalFilePath() + ".profile");
  });
  if (real == candidates.end()) throw Error(Code::NoNvcc);
  Toolchain found;
  found.root_ = prefixOf(*real);
  found.hostCompiler_ = QStandardPaths::findExecutable("g++");
  if (found.hostCompiler_.isEmpty()) throw Error(Code::NoHostCompiler);
  return found;
}

QStringList Toolchain::folders() const {
  QStringList all;
  for (const QString& prefix : {root_, prefixOf(hostCompiler_)}) {
    for (const char* part :
         {"bin", "include", "lib", "lib64", "libexec", "libdevice", "nvvm", "targets"})
      all << prefix + '/' + part;
  }
  return all;
}

QString Toolchain::identity() const {
  QStringList parts;
  for (const QFileInfo& file : {QFileInfo(tool("nvcc")), QFileInfo(hostCompiler_)})
    parts << file.canonicalFilePath() << QString::number(file.size())
          << file.lastModified().toUTC().toString(Qt::ISODate);
  return parts.join('\n');
}

std::optional<Toolchain::Cupti> Toolchain::cupti() const {
  const QStringList prefixes = qEnvironmentVariableIsSet("GPULAB_CUPTI")
                                   ? QStringList{qEnvironmentVariable("GPULAB_CUPTI")}
                                   : QStringList{root_, root_ + "/extras/CUPTI"};
  for (const QString& prefix : prefixes) {
    for (const char* folder : {"/lib64", "/lib"}) {
      const QFileInfoList libraries = QDir(prefix + folder).entryInfoList({"libcupti.so.*"});
      if (!libraries.isEmpty() && QFileInfo::exists(prefix + "/include/cupti_activity.h"))
        return Cupti{prefix + "/include", libraries.first().filePath()};
    }
  }
  return {};
}

bool Toolchain::cudartHas(const QString& function) const {
  for (const char* folder : {"/lib64", "/lib"}) {
    for (const QFileInfo& file : QDir(root_ + folder).entryInfoList({"libcudart.so*"}))
      if (QLibrary::resolve(file.filePath(), qPrintable(function))) return true;
  }
  return false;
}

}  // namespace gpulab::programs
