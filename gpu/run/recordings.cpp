#include "gpu/run/recordings.h"

#include <QFile>
#include <algorithm>
#include <cmath>

#include "gpu/run/report_file.h"

namespace gpulab::recordings {
namespace {

std::optional<Report> load(const QString& name) {
  const QString path = ":/recordings/h100/" + name;
  if (!QFile::exists(path)) return {};
  Report report = openReport(path);
  for (Result& result : report.results) {
    result.source = Source::Recorded;
    if (result.device != "cpu") result.device = device().id;
  }
  return report;
}

}  // namespace

DeviceInfo device() {
  return {.id = "recorded:h100", .kind = DeviceKind::Recorded, .name = "NVIDIA H100"};
}

QString fileName(const Experiment& experiment, const Preset& preset) {
  return experiment.id + "-" + preset.id + ".json";
}

std::optional<Report> find(const Experiment& experiment, const Parameters& values) {
  const Preset* preset = experiment.presetWith(values);
  std::optional<Report> report = preset ? load(fileName(experiment, *preset)) : std::nullopt;
  if (report && report->parameters != values) return {};
  return report;
}

std::optional<Report> heatTest() { return load(heatFileName); }

const Preset& nearest(const Experiment& experiment, const Parameters& values) {
  return *std::ranges::min_element(experiment.presets, {}, [&](const Preset& preset) {
    return std::abs(
        std::log(experiment.work(experiment.valuesOf(preset.id)) / experiment.work(values)));
  });
}

}  // namespace gpulab::recordings
