#pragma once

#include "gpu/results/roofline.h"
#include "ui/text/table.h"

// The roofline, in words.
namespace gpulab::text {

QString standing(const Report& report, const RooflinePoint& point);
// What holds it there.
QString boundBy(const Report& report, const RooflinePoint& point);
QString ceilings(const Ceilings& ceilings);
QString noCeilings(const Problem& reason);
Table resourceTable(const Report& report, const QList<RooflinePoint>& points);

}  // namespace gpulab::text
