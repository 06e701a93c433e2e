#include "gpu/device/cuda/toolkit.h"

namespace gpulab::cuda {

bool loadFromToolkit(QLibrary& library, const QString& name, std::initializer_list<int> versions) {
  for (const QString folder : {"", CUDA_TOOLKIT_DIR "/lib64/", CUDA_TOOLKIT_DIR "/lib/"}) {
    for (const int version : versions) {
      library.setFileNameAndVersion(folder + name, version);
      if (library.load()) return true;
    }
  }
  return false;
}

QStringList toolkitIncludeFolders() {
  return {CUDA_TOOLKIT_DIR "/include", CUDA_TOOLKIT_DIR "/include/cccl"};
}

}  // namespace gpulab::cuda
