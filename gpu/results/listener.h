// Callbacks through which a run reports its progress and partial results.
#pragma once

#include "gpu/results/report.h"
#include "gpu/results/request.h"

namespace gpulab {

struct Listener {
  std::function<void(const Progress&)> progressed = [](const Progress&) {};
  std::function<void(const Report&)> reported = [](const Report&) {};  // After each new result.
};

}  // namespace gpulab
