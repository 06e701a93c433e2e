#pragma once

#include "gpu/run/check.h"

namespace gpulab {

struct Grading {
  QStringList paths;  // A folder stands for every .cu file below it, in the order of their names.
  Parameters overrides{};
  QString exercise{};      // A file or a built-in id, if its sizes and limits are to apply.
  CheckRequest program{};  // How each whole program is run.
};

// Checks files on several cores, and reports each on the calling thread, in order. Throws Error
// only for a bad exercise.
void grade(const Grading& grading, const Stop& stop,
           const std::function<void(const Check&)>& report);

}  // namespace gpulab
