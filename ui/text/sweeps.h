// The headline, caption and table of a sweep, which runs an experiment over a parameter's values.
#pragma once

#include "gpu/results/sweep.h"
#include "ui/text/table.h"

namespace gpulab::text {

// Whether the parameter changes the amount of work, and not only how it is done.
bool isOfSize(const Sweep& sweep);
// Empty if nothing was timed.
QString headline(const Sweep& sweep);
QString heldFixed(const Sweep& sweep);
// A row for each variant at each value.
Table sweepTable(const Sweep& sweep, Reader reader);

}  // namespace gpulab::text
