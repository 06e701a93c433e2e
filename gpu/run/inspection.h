#pragma once

#include "gpu/run/check.h"
#include "gpu/run/tracing.h"

namespace gpulab {

// All that the window shows of one run of a user's kernel in the simulator.
struct Inspection {
  KernelFile file{};
  std::optional<Problem> problem{};  // Why it could not be checked.
  Check check{};
  Trace trace{};
  LadderCounts ladder{};  // At the same size, if it is right.
  QString handout{};      // The student's copy, if it is the reference of an exercise.
};

Inspection inspect(const KernelFile& file, const Stop& stop);

}  // namespace gpulab
