#pragma once

#include "gpu/device/launch.h"
#include "gpu/experiments/parameters.h"

namespace gpulab {

constexpr qint64 largestKernelBytes = 256 << 10;

// A user's kernel. Its first line says which experiment it answers and how to launch it.
struct KernelFile {
  QString path{};
  QString text{};
  QString experiment{};
  Parameters parameters{};
  Launch launch{};
  std::optional<Dim3> cover{};  // Cells that one block covers, if the grid follows the size.

  bool operator==(const KernelFile&) const = default;
};

inline bool isKernelFile(const QString& path) { return path.endsWith(".cu", Qt::CaseInsensitive); }

// These throw Error. `overrides` replace parameters of the first line.
KernelFile parseKernelFile(const QString& text, const Parameters& overrides = {});
KernelFile openKernelFile(const QString& path, const Parameters& overrides = {});

}  // namespace gpulab
