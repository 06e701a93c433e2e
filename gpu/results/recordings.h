// Reports that `gpulab record` made on an H100. They are built in, so that a machine without a GPU
// can still show real times.
#pragma once

#include "gpu/results/report.h"

namespace gpulab::recordings {

DeviceInfo device();

QString fileName(const Experiment& experiment, const Preset& preset);
constexpr auto heatFileName = "heat.json";

// The recording for exactly these values, if any: times are never scaled to another size. Its
// results have Source::Recorded.
std::optional<Report> find(const Experiment& experiment, const Parameters& values);
std::optional<Report> heatTest();

// The preset that is closest in amount of work.
const Preset& nearest(const Experiment& experiment, const Parameters& values);

}  // namespace gpulab::recordings
