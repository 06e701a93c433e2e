#pragma once

#include "gpu/run/sweep.h"

namespace gpulab::recordings {

// One sweep of the size is recorded for each preset that differs from the earlier in more than
// size.
std::vector<const Preset*> sweptPresets(const Experiment& experiment);
QString sweepFileName(const Experiment& experiment, const Preset& preset);
QList<Sweep> sweeps(const Experiment& experiment);

}  // namespace gpulab::recordings
