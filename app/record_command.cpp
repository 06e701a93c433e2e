#include <QDir>
#include <algorithm>

#include "app/commands.h"
#include "gpu/run/recordings.h"
#include "gpu/run/report_file.h"
#include "gpu/run/runner.h"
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
    QStringList variants;
    for (const Variant& variant : experiment.variants) variants << variant.id;
    for (const Preset& preset : experiment.presets) {
      plan.append({recordings::fileName(experiment, preset),
                   {experiment.id, experiment.valuesOf(preset.id), variants, device}});
    }
  }

  for (const auto& [name, request] : plan) {
    say(folder.filePath(name));
    const Report report = runner.run(request);
    if (!fitToShip(report)) {
      printReport(report, invocation.arguments.has("json"));
      say(Words::tr("Not recorded, because a variant was wrong or could not run."));
      return exitFor(report) == Exit::Wrong ? Exit::Wrong : Exit::NoDevice;
    }
    saveReport(report, folder.filePath(name));
  }
  return Exit::Ok;
}

}  // namespace gpulab
