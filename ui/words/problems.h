#pragma once

#include "gpu/problem.h"

namespace gpulab::words {

// What happened and what to do about it, in the current language.
QString describe(const Problem& problem);

// A few words for a chart's row.
QString brief(const Problem& problem);

}  // namespace gpulab::words
