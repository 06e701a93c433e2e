// Finds the real nvcc, the g++ that it uses, and the toolkit's headers and libraries.
#pragma once

#include <QStringList>
#include <optional>

namespace gpulab::programs {

class Toolchain {
 public:
  // Throws Error, which says how to get the one that is missing.
  static Toolchain find();

  QString tool(const QString& name) const { return root_ + "/bin/" + name; }
  // Headers in these folders belong to the toolkit, not to the user.
  QStringList headerFolders() const { return {root_ + "/include", root_ + "/targets"}; }
  QString libraryFolder() const { return root_ + "/lib64"; }
  // All that the compilers need to read, beyond the system's own folders.
  QStringList folders() const;
  // A cache key that changes whenever either compiler does.
  QString identity() const;
  bool cudartHas(const QString& function) const;

  struct Cupti {
    QString headers, library;
  };
  // Looks for CUPTI in the folder GPULAB_CUPTI if that is set, and otherwise in the toolkit.
  std::optional<Cupti> cupti() const;

 private:
  QString root_, hostCompiler_;
};

}  // namespace gpulab::programs
