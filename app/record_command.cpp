#include <QDir>
#include <algorithm>

#include "app/commands.h"
#include "app/print_sweep.h"
#include "gpu/results/recorded_sweeps.h"
#include "gpu/results/recordings.h"
#include "gpu/results/report_file.h"
#include "gpu/results/sweep_file.h"
#include "gpu/run/run_sweep.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Every variant must have a time, except deliberate mistakes and variants skipped as too slow.
bool fitToShip(const Report& report) {
  return std::ranges::all_of(report.results, [&](const Result& result) {
    const Role role = experimentNamed(report.experiment).variant(result.variant).role;
    return result.timed() || (role == Role::Mistake && result.ran()) ||
           (result.reason && result.reason->code == Code::TooSlow);
  });
}

class Recorder {
 public:
  explicit Recorder(const Invocation& invocation)
      : folder_(invocation.arguments.required("out")),
        runner_(invocation.hardware),
        card_(requireCuda(runner_.devices(), invocation.arguments)),
        asJson_(invocation.arguments.has("json")) {
    folder_.mkpath(".");
  }

  Exit heatTest() {
    const Experiment& heater = experimentNamed("matmul");
    return keep(runner_.run({heater.id,
                             heater.valuesOf("large"),
                             {"tiled", "async-stores", "cublas"},
                             card_.id,
                             false,
                             HeatPlan{12, 5}}),
                recordings::heatFileName);
  }

  Exit preset(const Experiment& experiment, const Preset& preset) {
    Report report = runner_.run(request(experiment, preset, false));
    if (const Request rest = request(experiment, preset, true); !rest.variants.isEmpty())
      merge(runner_.run(rest), report);
    return keep(report, recordings::fileName(experiment, preset));
  }

  Exit sweep(const Experiment& experiment, const Preset& preset) {
    const auto run = [&](const Request& base) {
      return runSweep(runner_, base, experiment.sizeKey,
                      defaultSweepValues(experiment, base.parameters, experiment.sizeKey));
    };
    Sweep sweep = run(request(experiment, preset, false));
    if (const Request rest = request(experiment, preset, true); !rest.variants.isEmpty()) {
      const Sweep more = run(rest);
      for (qsizetype i = 0; i < more.points.size(); ++i) merge(more.points[i], sweep.points[i]);
    }
    if (!std::ranges::all_of(sweep.points, fitToShip)) {
      printSweep(sweep, asJson_);
      return refuse(exitFor(sweep));
    }
    saveSweep(sweep, announce(recordings::sweepFileName(experiment, preset)));
    return Exit::Ok;
  }

 private:
  // Variants that exist only in OpenCL run on the same card's OpenCL device, found by PCI address.
  Request request(const Experiment& experiment, const Preset& preset, bool inOpenCl) {
    Request request{experiment.id, experiment.valuesOf(preset.id), {}, card_.id};
    for (const Variant& variant : experiment.variants) {
      if (variant.onlyOpenCl() == inOpenCl) request.variants << variant.id;
    }
    for (const DeviceInfo& device : runner_.devices().devices) {
      if (inOpenCl && device.kind == DeviceKind::OpenCl &&
          device.pciAddress.compare(card_.pciAddress, Qt::CaseInsensitive) == 0)
        request.device = device.id;
    }
    return request;
  }

  static void merge(const Report& from, Report& into) {
    for (const Result& result : from.results) into.put(result);
  }

  static Exit refuse(Exit status) {
    say(Tr::tr("Not recorded, because a variant was wrong or could not run."));
    return status == Exit::Wrong ? Exit::Wrong : Exit::NoDevice;
  }

  QString announce(const QString& name) const {
    say(folder_.filePath(name));
    return folder_.filePath(name);
  }

  Exit keep(const Report& report, const QString& name) const {
    if (!fitToShip(report)) {
      printReport(report, {.asJson = asJson_});
      return refuse(exitFor(report));
    }
    saveReport(report, announce(name));
    return Exit::Ok;
  }

  QDir folder_;
  Runner runner_;
  DeviceInfo card_;
  bool asJson_;
};

}  // namespace

Exit recordCommand(const Invocation& invocation) {
  const Experiment* only =
      invocation.operand.isEmpty() ? nullptr : &experimentNamed(invocation.operand);
  Recorder recorder(invocation);
  // The heat test goes first, while the card is cool.
  Exit status = only ? Exit::Ok : recorder.heatTest();
  for (const Experiment& experiment : experiments()) {
    if (only && only != &experiment) continue;
    for (const Preset& preset : experiment.presets) {
      if (status == Exit::Ok) status = recorder.preset(experiment, preset);
      if (status == Exit::Ok && preset.swept) status = recorder.sweep(experiment, preset);
    }
  }
  return status;
}

}  // namespace gpulab
