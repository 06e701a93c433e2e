#pragma once

#include <QStringList>
#include <optional>

namespace gpulab::programs {

// The real nvcc, and the g++ that it uses.
class Toolchain {
 public:
  // Throws Error, which says how to get the one that is missing.
  static Toolchain find();

  QString tool(const QString& name) const { return root_ + "/bin/" + name; }
  // Where headers are the toolkit's and not the user's.
  QStringList headerFolders() const { return {root_ + "/include", root_ + "/targets"}; }
  QString libraryFolder() const { return root_ + "/lib64"; }
  // All that the compilers need to read, beyond the system's own folders.
  QStringList folders() const;
  // It changes when either compiler does.
  QString identity() const;
  bool cudartHas(const QString& function) const;

  struct Cupti {
    QString headers, library;
  };
  // Nothing if the toolkit has none, or else the folder in GPULAB_CUPTI if that is set.
  std::optional<Cupti> cupti() const;

 private:
  QString root_, hostCompiler_;
};

}  // namespace gpulab::programs
