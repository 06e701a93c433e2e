#include <QCoreApplication>
#include <QJsonArray>

#include "app/commands.h"
#include "app/debugger_bench.h"
#include "gpu/results/comparison.h"
#include "gpu/results/report_json.h"
#include "gpu/run/simulator_bench.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/table.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// The figures behind a ratio, without the previews of the data.
QJsonObject figuresOf(Report report) {
  report.inputs.clear();
  for (Result& result : report.results) result.output.reset();
  return toJson(report);
}

struct Bench {
  QJsonObject ratios, figures, simulator, debugger;
  QStringList tables;
};

Exit benchGpu(Runner& runner, const DeviceInfo& device, Bench& bench) {
  Exit status = Exit::Ok;
  text::Table table{{{text::onMachine(device.name, device.machine)},
                     {Tr::tr("Ratio"), true},
                     {Tr::tr("Ours"), true},
                     {Tr::tr("Peer"), true},
                     {}}};

  for (const Experiment& experiment : experiments()) {
    for (const Benchmark& benchmark : experiment.benchmarks) {
      QStringList variants{benchmark.ours, benchmark.peer};
      variants.removeAll({});
      const Report report = runner.run(
          {experiment.id, experiment.valuesOf(benchmark.preset), variants, device.id, true});
      status = std::max(status, exitFor(report));
      bench.figures[benchmark.ratio] = figuresOf(report);
      for (const Result& result : report.results) {
        if (result.reason) say(benchmark.ratio + ": " + text::describe(*result.reason));
      }
      const Comparison comparison(report);
      const auto ours = comparison.throughput(*report.find(benchmark.ours));
      if (ours && benchmark.peer.isEmpty()) {
        bench.ratios[benchmark.ratio] = *ours * 1e9;
        table.rows << QStringList{benchmark.ratio, text::noValue, text::figure(*ours),
                                  text::noValue, text::throughputUnit(experiment.unit)};
      }
      const Result* rival = report.find(benchmark.peer);
      const auto peer = rival ? comparison.throughput(*rival) : std::nullopt;
      if (!ours || !peer) continue;
      bench.ratios[benchmark.ratio] = *ours / *peer;
      table.rows << QStringList{benchmark.ratio, QLocale().toString(*ours / *peer, 'f', 3),
                                text::figure(*ours), text::figure(*peer),
                                text::throughputUnit(experiment.unit)};
    }
  }
  bench.tables << text::aligned(table);
  return status;
}

void addSimulatorSection(Runner& runner, Bench& bench) {
  text::Table table{{{Tr::tr("Simulator") + " · " + runner.devices().get("cpu").name},
                     {Tr::tr("Ratio"), true},
                     {Tr::tr("Ours"), true},
                     {Tr::tr("Peer"), true},
                     {}}};
  for (const auto& [name, ours, peer, theirs] :
       benchSimulator(runner, QCoreApplication::applicationFilePath())) {
    bench.simulator[name] =
        QJsonObject{{"ms", ours}, {"peer", peer}, {"peer_ms", theirs ? *theirs : QJsonValue()}};
    if (theirs) {
      bench.ratios[name] = *theirs / ours;
    } else {
      say(name + ": " + Tr::tr("%1 could not be run. Install it to have this ratio.").arg(peer));
    }
    table.rows << QStringList{name, theirs ? text::figure(*theirs / ours) : text::noValue,
                              text::duration(ours),
                              theirs ? text::duration(*theirs) : text::noValue, peer};
  }
  bench.tables << text::aligned(table);
}

// It needs nvcc, whose absence must not cost the other figures.
void addDebuggerSection(const Invocation& invocation, Bench& bench) {
  DebuggerFigures figures;
  if (const auto problem =
          problemIn([&] { figures = benchDebugger(invocation.hardware, invocation.language); }))
    return say(text::describe(*problem));
  text::Table table{{{Tr::tr("Debugger")}, {Tr::tr("Ours"), true}}};
  for (const auto& [name, milliseconds] : {std::pair("open_block_ms", figures.openingMilliseconds),
                                           {"median_step_ms", figures.medianStepMilliseconds},
                                           {"slowest_step_ms", figures.slowestStepMilliseconds}}) {
    bench.debugger[name] = milliseconds;
    table.rows << QStringList{name, text::duration(milliseconds)};
  }
  bench.tables << text::aligned(table);
}

}  // namespace

// With no device named, both sections are run. A missing GPU still shows in the exit status.
Exit benchCommand(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  Runner runner(invocation.hardware);
  const bool onlySimulator = arguments.value("device") == "sim";
  const bool withSimulator = (onlySimulator || !arguments.has("device")) && !arguments.remote();
  if (onlySimulator && !withSimulator)
    throw UsageError(Tr::tr("This command does not take %1.").arg("--device sim --via"));
  const std::optional<Problem> noGpu =
      withSimulator && !onlySimulator ? runner.devices().whyNoCuda : std::nullopt;
  const DeviceInfo device = onlySimulator || noGpu ? runner.devices().get("sim")
                                                   : requireCuda(runner.devices(), arguments);
  if (noGpu) say(text::describe(*noGpu));

  Bench bench;
  const Exit status = device.kind == DeviceKind::Cuda ? benchGpu(runner, device, bench)
                      : noGpu                         ? Exit::NoDevice
                                                      : Exit::Ok;
  if (withSimulator) addSimulatorSection(runner, bench);
  if (withSimulator) addDebuggerSection(invocation, bench);
  if (arguments.has("json")) {
    print(QJsonObject{{"device", device.id},
                      {"hardware", device.name},
                      {"ratios", bench.ratios},
                      {"figures", bench.figures},
                      {"simulator", bench.simulator},
                      {"debugger", bench.debugger}});
  } else {
    print(bench.tables.join("\n\n"));
  }
  return status;
}

}  // namespace gpulab
