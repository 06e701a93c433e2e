// Enforces an exercise's cost limits: absolute counts at its first size, and ratios to the
// reference solution at every size.
#pragma once

#include "gpu/run/exercises/compiled_answer.h"

namespace gpulab {

// Fills in what is allowed in this case, and makes `costs` the counts that those limits apply to.
void applyLimits(const KernelFile& file, const Case& given, Costs& costs, Costs& allowed);

QList<Finding> overLimits(const KernelFile& file, const Case& given, const Attempt& attempt);

}  // namespace gpulab
