#pragma once

#include "gpu/results/report.h"

// Reports that `gpulab record` made on a real GPU, built into the program.
namespace gpulab::recordings {

DeviceInfo device();

QString fileName(const Experiment& experiment, const Preset& preset);
constexpr auto heatFileName = "heat.json";

// Only for exactly these values: a time is never scaled. Its results are marked as recorded.
std::optional<Report> find(const Experiment& experiment, const Parameters& values);
std::optional<Report> heatTest();

// The preset that is closest in amount of work.
const Preset& nearest(const Experiment& experiment, const Parameters& values);

}  // namespace gpulab::recordings
