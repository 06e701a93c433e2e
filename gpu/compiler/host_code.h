// Removes host code from a source, so that NVRTC can compile the kernels of a whole program.
#pragma once

#include <QSet>
#include <QString>

namespace gpulab::compiler {

struct DeviceCode {
  QString text;
  int firstHostLine = 0;       // 0 if nothing was set aside.
  bool keepsHostCode = false;  // A host function or variable remains in `text`.
};

// NVRTC compiles no host code. If the source has a host function, such as main(), this blanks
// whatever the device code does not need. Lines keep their numbers.
DeviceCode withoutHostCode(const QString& source);

// The declarations of these names and of all that they use, without kernels and comments between.
QString declarationsOf(const QSet<QString>& names, const QString& source);

}  // namespace gpulab::compiler
