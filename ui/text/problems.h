// Turns a Problem, which is an error code with details, into a message in the current language.
#pragma once

#include "gpu/experiments/experiment.h"
#include "gpu/problem.h"

namespace gpulab::text {

// What happened and what to do about it, in the current language.
QString describe(const Problem& problem);

// Like describe(problem), but names a parameter by its label in the window and not by its key.
QString describe(Problem problem, const Experiment& experiment);

// A few words for a chart's row.
QString brief(const Problem& problem);

}  // namespace gpulab::text
