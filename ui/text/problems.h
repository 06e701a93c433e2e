#pragma once

#include "gpu/experiments/experiment.h"
#include "gpu/problem.h"

namespace gpulab::text {

// What happened and what to do about it, in the current language.
QString describe(const Problem& problem);

// The same, with a parameter named as the window labels it.
QString describe(Problem problem, const Experiment& experiment);

// A few words for a chart's row.
QString brief(const Problem& problem);

}  // namespace gpulab::text
