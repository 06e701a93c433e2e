// Turns a sweep into the curves and crossover marks that a ScalingChart draws.
#pragma once

#include "gpu/results/sweep.h"
#include "ui/charts/scaling_chart.h"

namespace gpulab {

struct CurveOptions {
  QStringList variants;
  bool throughput = false, withCopies = false;
};

// `overlay` is another sweep to draw as dotted lines for comparison, or null.
ScalingChart::Content curvesOf(const Sweep& sweep, const Sweep* overlay,
                               const CurveOptions& options);

}  // namespace gpulab
