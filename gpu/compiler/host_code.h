#pragma once

#include <QString>

namespace gpulab::compiler {

struct DeviceCode {
  QString text;
  int firstHostLine = 0;       // 0 if nothing was set aside.
  bool keepsHostCode = false;  // A plain function or a variable, which no kernel can use.
};

// NVRTC compiles no host code. If the source has a host function, such as main(), this blanks
// whatever the device code does not need. Lines keep their numbers.
DeviceCode withoutHostCode(const QString& source);

}  // namespace gpulab::compiler
