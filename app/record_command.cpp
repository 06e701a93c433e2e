#include <QDir>
#include <algorithm>

#include "app/commands.h"
#include "app/print_sweep.h"
#include "gpu/run/recorded_sweeps.h"
#include "gpu/run/recordings.h"
#include "gpu/run/report_file.h"
#include "gpu/run/run_sweep.h"
#include "gpu/run/sweep_file.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

// Only a deliberate mistake may be wrong, and only the CPU may sit a size out.
bool fitToShip(const Report& report) {
  return std::ranges::all_of(report.results, [&](const Result& result) {
    const Role role = experimentNamed(report.experiment).variant(result.variant).role;
    return result.timed() || (role == Role::Mistake && result.ran()) ||
           (role == Role::Cpu && result.status == Status::Skipped);
  });
}

QStringList allVariants(const Experiment& experiment) {
  QStringList ids;
  for (const Variant& variant : experiment.variants) ids << variant.id;
  return ids;
}

Exit refuse(Exit status) {
  say(Words::tr("Not recorded, because a variant was wrong or could not run."));
  return status == Exit::Wrong ? Exit::Wrong : Exit::NoDevice;
}

Exit recordSweeps(Runner& runner, const QString& device, const QDir& folder, bool asJson) {
  for (const Experiment& experiment : experiments()) {
    for (const Preset* preset : recordings::sweptPresets(experiment)) {
      const QString path = folder.filePath(recordings::sweepFileName(experiment, *preset));
      say(path);
      const Parameters base = experiment.valuesOf(preset->id);
      const QString key = sweepable(experiment).front()->key;
      const Sweep sweep = runSweep(runner, {experiment.id, base, allVariants(experiment), device},
                                   key, defaultSweepValues(experiment, base, key));
      if (!std::ranges::all_of(sweep.points, fitToShip)) {
        printSweep(sweep, asJson);
        return refuse(exitFor(sweep));
      }
      saveSweep(sweep, path);
    }
  }
  return Exit::Ok;
}

}  // namespace

Exit recordCommand(const Invocation& invocation) {
  const QDir folder(invocation.arguments.required("out"));
  Runner runner(invocation.hardware);
  const QString device = requireGpu(runner.devices(), invocation.arguments).id;
  folder.mkpath(".");

  // The heat test goes first, while the card is cool.
  const Experiment& heater = experimentNamed("matmul");
  QList<std::pair<QString, Request>> plan{{recordings::heatFileName,
                                           {heater.id,
                                            heater.valuesOf("large"),
                                            {"tiled", "cublas"},
                                            device,
                                            false,
                                            HeatPlan{20, 10}}}};
  for (const Experiment& experiment : experiments()) {
    for (const Preset& preset : experiment.presets) {
      plan.append(
          {recordings::fileName(experiment, preset),
           {experiment.id, experiment.valuesOf(preset.id), allVariants(experiment), device}});
    }
  }

  for (const auto& [name, request] : plan) {
    say(folder.filePath(name));
    const Report report = runner.run(request);
    if (!fitToShip(report)) {
      printReport(report, invocation.arguments.has("json"));
      return refuse(exitFor(report));
    }
    saveReport(report, folder.filePath(name));
  }
  return recordSweeps(runner, device, folder, invocation.arguments.has("json"));
}

}  // namespace gpulab
