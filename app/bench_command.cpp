#include <QJsonArray>

#include "app/commands.h"
#include "app/debugger_bench.h"
#include "gpu/os/process.h"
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

// Times the two variants of each benchmark on the GPU, alternating between them.
class GpuBench {
 public:
  GpuBench(Runner& runner, const DeviceInfo& device, Bench& bench)
      : runner_(runner), device_(device), bench_(bench) {}

  Exit run() {
    for (const Experiment& experiment : experiments()) {
      for (const Benchmark& benchmark : experiment.benchmarks) {
        if (!benchmark.cases.isEmpty()) {
          runCases(experiment, benchmark);
        } else if (const auto ratio = compare(experiment, benchmark, {}, benchmark.ratio)) {
          bench_.ratios[benchmark.ratio] = *ratio;
        }
      }
    }
    bench_.tables << text::aligned(table_);
    return status_;
  }

 private:
  // Returns our throughput divided by the peer's or, without a peer, our work per second.
  std::optional<double> compare(const Experiment& experiment, const Benchmark& benchmark,
                                const Parameters& changes, const QString& name) {
    Request request{.experiment = experiment.id,
                    .parameters = experiment.change(experiment.valuesOf(benchmark.preset), changes),
                    .variants = {benchmark.ours, benchmark.peer},
                    .device = device_.id,
                    .runSlow = true,
                    .timesInterleaved = true};
    request.variants.removeAll({});
    const Report report = runner_.run(request);
    status_ = std::max(status_, exitFor(report));
    bench_.figures[name] = figuresOf(report);
    for (const Result& result : report.results) {
      if (result.reason) say(name + ": " + text::describe(*result.reason));
    }
    const Comparison comparison(report);
    const Result* rival = report.find(benchmark.peer);
    const auto ours = comparison.throughput(*report.find(benchmark.ours));
    const auto peer = rival ? comparison.throughput(*rival) : std::nullopt;
    if (!ours || (rival && !peer)) return {};
    table_.rows << QStringList{name, peer ? ratioText(*ours / *peer) : text::noValue,
                               text::figure(*ours), peer ? text::figure(*peer) : text::noValue,
                               text::throughputUnit(experiment.unit)};
    return peer ? *ours / *peer : *ours * 1e9;
  }

  // Reports the geometric mean and the worst ratio. If any case fails, neither is reported, since a
  // figure from only some of the cases would flatter us.
  void runCases(const Experiment& experiment, const Benchmark& benchmark) {
    double logarithms = 0;
    double worst = HUGE_VAL;
    for (const Parameters& changes : benchmark.cases) {
      const auto ratio =
          compare(experiment, benchmark, changes,
                  (benchmark.ratio.isEmpty() ? benchmark.worstRatio : benchmark.ratio) + ' ' +
                      settingsText(changes));
      if (!ratio) return;
      logarithms += std::log(*ratio);
      worst = std::min(worst, *ratio);
    }
    for (const auto& [name, ratio] :
         {std::pair(benchmark.ratio, std::exp(logarithms / benchmark.cases.size())),
          {benchmark.worstRatio, worst}}) {
      if (name.isEmpty()) continue;
      bench_.ratios[name] = ratio;
      table_.rows << QStringList{name, ratioText(ratio), {}, {}, {}};
    }
  }

  static QString ratioText(double ratio) { return QLocale().toString(ratio, 'f', 3); }

  Runner& runner_;
  const DeviceInfo& device_;
  Bench& bench_;
  Exit status_ = Exit::Ok;
  text::Table table_{{{text::onMachine(device_.name, device_.machine)},
                      {Tr::tr("Ratio"), true},
                      {Tr::tr("Ours"), true},
                      {Tr::tr("Peer"), true},
                      {}}};
};

void addSimulatorSection(Runner& runner, Bench& bench) {
  text::Table table{{{Tr::tr("Simulator") + " · " + runner.devices().get("cpu").name},
                     {Tr::tr("Ratio"), true},
                     {Tr::tr("Ours"), true},
                     {Tr::tr("Peer"), true},
                     {}}};
  for (const auto& [name, ours, peer, theirs] : benchSimulator(runner, os::executablePath())) {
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

// This section needs nvcc. A failure is only printed, so that the other figures are still reported.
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

// Without --device, the GPU and the simulator are both measured. A missing GPU still shows in the
// exit status.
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
  const Exit status = device.kind == DeviceKind::Cuda ? GpuBench(runner, device, bench).run()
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
