#pragma once

#include "gpu/results/sweep.h"
#include "ui/charts/scaling_chart.h"

namespace gpulab {

struct CurveOptions {
  QStringList variants;
  bool throughput = false, withCopies = false;
};

// `overlay` may be null.
ScalingChart::Content curvesOf(const Sweep& sweep, const Sweep* overlay,
                               const CurveOptions& options);

}  // namespace gpulab
