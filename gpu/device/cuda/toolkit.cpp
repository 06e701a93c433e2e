#include "gpu/device/cuda/toolkit.h"

#include <QCoreApplication>
#include <QFileInfo>

#include "gpu/setup/packages.h"

namespace gpulab::cuda {

namespace {

// The few toolkit files that a GPU Lab package bundles.
QString bundledToolkit() { return QCoreApplication::applicationDirPath() + "/../lib/gpulab/cuda"; }

// The CUDA 12 files for older cards and drivers. ./run fetches them into the build folder, and
// `gpulab setup` into the user's data folder.
QString cuda12Toolkit() {
  const QString inBuild = QCoreApplication::applicationDirPath() + "/cuda-12/nvidia";
  return QFileInfo::exists(inBuild) ? inBuild : setup::folder() + "/nvidia";
}

}  // namespace

int newestToolkitFor(int capability) {
  QLibrary driver("cuda", 1);
  int version = 0;
  if (driver.resolve("cuDriverGetVersion")) callByName(driver, "cuDriverGetVersion", &version);
  return std::min(version / 1000, capability < oldestBuiltFor ? 12 : *toolkitVersions.begin());
}

bool loadFromToolkit(QLibrary& library, const QString& name, std::initializer_list<int> versions) {
  const QString builtWith = CUDA_TOOLKIT_DIR;
  for (const QString& folder :
       QStringList{bundledToolkit() + "/lib/", "", builtWith + "/lib64/", builtWith + "/lib/",
                   "/usr/local/cuda/lib64/", fetchedToolkit() + "/lib/",
                   cuda12Toolkit() + "/cuda_nvrtc/lib/"}) {
    for (const int version : versions) {
      library.setFileNameAndVersion(folder + name, version);
      if (library.load()) return true;
    }
  }
  return false;
}

QString fetchedToolkit() { return setup::folder() + "/nvidia/cu13"; }

QString builtWithToolkit() { return CUDA_TOOLKIT_DIR; }

QStringList toolkitIncludeFolders(int major) {
  QStringList folders;
  if (major == 12 && QFileInfo::exists(cuda12Toolkit() + "/cuda_nvrtc"))
    return {cuda12Toolkit() + "/cuda_runtime/include", cuda12Toolkit() + "/cuda_nvcc/include"};
  for (const QString& root :
       QStringList{bundledToolkit(), CUDA_TOOLKIT_DIR, "/usr/local/cuda", fetchedToolkit()}) {
    if (QFileInfo::exists(root)) folders << root + "/include" << root + "/include/cccl";
  }
  return folders;
}

}  // namespace gpulab::cuda
