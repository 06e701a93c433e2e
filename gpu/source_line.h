// A line in one of the user's source files.
#pragma once

#include <QString>

namespace gpulab {

struct SourceLine {
  QString file{};  // Empty for a bare kernel, which has only one.
  int line = 0;

  bool operator==(const SourceLine&) const = default;
};

}  // namespace gpulab
