#include "gpu/device/cuda/toolkit.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gpulab::cuda {

namespace {

// A package carries the little that it needs of one.
QString carriedToolkit() { return QCoreApplication::applicationDirPath() + "/../lib/gpulab/cuda"; }

}  // namespace

bool loadFromToolkit(QLibrary& library, const QString& name, std::initializer_list<int> versions) {
  const QString builtWith = CUDA_TOOLKIT_DIR;
  for (const QString& folder : QStringList{carriedToolkit() + "/lib/", "", builtWith + "/lib64/",
                                           builtWith + "/lib/", "/usr/local/cuda/lib64/"}) {
    for (const int version : versions) {
      library.setFileNameAndVersion(folder + name, version);
      if (library.load()) return true;
    }
  }
  return false;
}

QString builtWithToolkit() { return CUDA_TOOLKIT_DIR; }

QStringList toolkitIncludeFolders() {
  QStringList folders;
  for (const QString& root : QStringList{carriedToolkit(), CUDA_TOOLKIT_DIR, "/usr/local/cuda"}) {
    if (QFileInfo::exists(root)) folders << root + "/include" << root + "/include/cccl";
  }
  return folders;
}

}  // namespace gpulab::cuda
