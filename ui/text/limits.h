// Sentences and a table for the roofline: how near a kernel comes to the GPU's ceilings, and why.
#pragma once

#include "gpu/results/roofline.h"
#include "ui/text/table.h"

namespace gpulab::text {

QString rooflineHeadline(const Report& report, const RooflinePoint& point);
// Says what limits the kernel, such as memory bandwidth or too few blocks.
QString boundBy(const Report& report, const RooflinePoint& point);
QString ceilings(const Ceilings& ceilings);
QString noCeilings(const Problem& reason);
Table resourceTable(const Report& report, const QList<RooflinePoint>& points);

}  // namespace gpulab::text
