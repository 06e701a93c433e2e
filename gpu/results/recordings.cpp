#include "gpu/results/recordings.h"

#include <QFile>
#include <algorithm>
#include <cmath>

#include "gpu/results/recorded_sweeps.h"
#include "gpu/results/report_file.h"
#include "gpu/results/sweep_file.h"

namespace gpulab::recordings {
namespace {

void markAsRecorded(Report& report) {
  for (Result& result : report.results) {
    result.source = Source::Recorded;
    if (!result.isHostCode()) result.device = device().id;
  }
}

QString pathOf(const QString& name) { return ":/recordings/h100/" + name; }

std::optional<Report> load(const QString& name) {
  if (!QFile::exists(pathOf(name))) return {};
  Report report = openReport(pathOf(name));
  markAsRecorded(report);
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
  if (report && report->parameters == values) return report;
  for (const Sweep& sweep : sweeps(experiment)) {
    const auto point = std::ranges::find(sweep.points, values, &Report::parameters);
    if (point != sweep.points.end()) return *point;
  }
  return {};
}

QString sweepFileName(const Experiment& experiment, const Preset& preset) {
  return experiment.id + "-" + preset.id + "-sweep.json";
}

QList<Sweep> sweeps(const Experiment& experiment) {
  QList<Sweep> all;
  for (const Preset& preset : experiment.presets) {
    const QString path = pathOf(sweepFileName(experiment, preset));
    if (QFile::exists(path))
      std::ranges::for_each(all.emplace_back(std::get<Sweep>(openResults(path))).points,
                            markAsRecorded);
  }
  return all;
}

std::optional<Report> heatTest() { return load(heatFileName); }

const Preset& nearest(const Experiment& experiment, const Parameters& values) {
  return *std::ranges::min_element(experiment.presets, {}, [&](const Preset& preset) {
    return std::abs(
        std::log(experiment.work(experiment.valuesOf(preset.id)) / experiment.work(values)));
  });
}

}  // namespace gpulab::recordings
