// The built-in recordings of size sweeps. recordings.h has those of single runs.
#pragma once

#include "gpu/results/sweep.h"

namespace gpulab::recordings {

QString sweepFileName(const Experiment& experiment, const Preset& preset);
QList<Sweep> sweeps(const Experiment& experiment);

}  // namespace gpulab::recordings
