#include <QJsonArray>

#include "app/commands.h"
#include "gpu/results/comparison.h"
#include "gpu/results/report_json.h"
#include "gpu/run/runner.h"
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

}  // namespace

Exit benchCommand(const Invocation& invocation) {
  Runner runner(invocation.hardware);
  const DeviceInfo device = requireCuda(runner.devices(), invocation.arguments);
  Exit status = Exit::Ok;
  QJsonObject ratios;
  QJsonObject figures;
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
      figures[benchmark.ratio] = figuresOf(report);
      for (const Result& result : report.results) {
        if (result.reason) say(benchmark.ratio + ": " + text::describe(*result.reason));
      }
      const Comparison comparison(report);
      const auto ours = comparison.throughput(*report.find(benchmark.ours));
      if (ours && benchmark.peer.isEmpty()) {
        ratios[benchmark.ratio] = *ours * 1e9;
        table.rows << QStringList{benchmark.ratio, text::noValue, text::figure(*ours),
                                  text::noValue, text::throughputUnit(experiment.unit)};
      }
      const Result* rival = report.find(benchmark.peer);
      const auto peer = rival ? comparison.throughput(*rival) : std::nullopt;
      if (!ours || !peer) continue;
      ratios[benchmark.ratio] = *ours / *peer;
      table.rows << QStringList{benchmark.ratio, QLocale().toString(*ours / *peer, 'f', 3),
                                text::figure(*ours), text::figure(*peer),
                                text::throughputUnit(experiment.unit)};
    }
  }

  if (invocation.arguments.has("json")) {
    print(QJsonObject{{"device", device.id},
                      {"hardware", device.name},
                      {"ratios", ratios},
                      {"figures", figures}});
  } else {
    print(text::aligned(table));
  }
  return status;
}

}  // namespace gpulab
